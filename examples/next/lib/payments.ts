// Stands for a payment service. It believes neither the agent nor the database, and needs only the public key.
import { verifyProof } from 'askuser/client';
import { proofKeys } from './proof-key';
import { approvalsFor } from './shop';

export async function payBack(tenant: string, input: { order: string; amount: number }, proof: string | undefined) {
  const { order, amount } = input;
  const { id, by } = await verifyProof(proof, {
    publicKey: proofKeys().publicKey,
    tenant,
    action: { name: 'refund', input },
    quorum: approvalsFor(amount),
  });
  // Call your payment provider here, with the approval's id as the idempotency key.
  console.log(`Paying ${amount} euros back for order ${order}, under approval ${id}`);
  return { refunded: amount, approvers: by };
}
