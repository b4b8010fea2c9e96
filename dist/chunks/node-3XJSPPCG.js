import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  OwnedRoot,
  Root,
  SecureFSError,
  SubprocessPath,
  TrustedPath,
  insideAny,
  nameProblem,
  openUploadFile,
  readConfigFile,
  readSecretFile,
  readUncheckedFile,
  resolveTrusted,
  setAnchoringForTests,
  writeDownloadFile,
  writeSecretFile
} from "./chunk-WY3MSJCU.js";
import "./chunk-62PW3LYI.js";
import "./chunk-NOK2DU7W.js";
import "./chunk-6DG7BXTN.js";
export {
  OwnedRoot,
  Root,
  SecureFSError,
  SubprocessPath,
  TrustedPath,
  insideAny,
  nameProblem,
  openUploadFile,
  readConfigFile,
  readSecretFile,
  readUncheckedFile,
  resolveTrusted,
  setAnchoringForTests,
  writeDownloadFile,
  writeSecretFile
};
