import { Waiting } from '@/components/waiting';

export default function ApprovalsPage() {
  return (
    <div className="scroller">
      <div className="column">
        <h1>Approvals</h1>
        <p className="note">Your colleagues' refunds, if you are in finance. Over €1,000 needs two of you.</p>
        <Waiting type="approval" />
      </div>
    </div>
  );
}
