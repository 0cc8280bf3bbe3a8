// What a server and the programs of its own account share on one machine. It needs Node, so it is apart from the index.
export { type PortFile, portFilePath, readPortFile, removePortFile, writePortFile } from './port-file.ts';
export { isRunning, isRunningAsUs } from './processes.ts';
export { isSameSecret, newLocalToken, PROOF_HEADER, PROOF_PATH, proofFor } from './proof.ts';
export { digestOfTaskToken, newTaskToken, readTaskToken } from './task-token.ts';
