import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  zipSync
} from "./chunk-YN42TWHX.js";
import {
  LAMBDA_LAUNCHER,
  browserPackage,
  unpackForLambda
} from "./chunk-64ZYSH2D.js";
import {
  VERSION
} from "./chunk-NZUSZYSE.js";
import {
  ComberError,
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/cli/package-lambda/command.ts
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join as join2 } from "node:path";

// raw:lambda/template.yml
var template_default = 'AWSTemplateFormatVersion: "2010-09-09"\nDescription: Comber\'s crawl workers, and roles from which GitHub and GitLab jobs may invoke them.\n\nParameters:\n  CodeBucket:\n    Type: String\n    Description: The S3 bucket, in this region, that holds the zip from `comber package-lambda`.\n    MinLength: 3\n  CodeKey:\n    Type: String\n    Description: The zip\'s key in that bucket.\n    MinLength: 1\n  FunctionName:\n    Type: String\n    Description: The name to give to --lambda.\n    Default: comber\n    AllowedPattern: "[A-Za-z0-9_-]{1,64}"\n  MemorySize:\n    Type: Number\n    Description: Megabytes for each worker. Lambda gives one processor for every 1769.\n    Default: 2048\n    MinValue: 1024\n    MaxValue: 10240\n  ReservedConcurrency:\n    Type: Number\n    Description: The most workers at once over all runs. With 0, nothing is reserved and the account\'s limit holds.\n    Default: 0\n    MinValue: 0\n  LogRetentionDays:\n    Type: Number\n    Default: 14\n    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 180, 365]\n  GitHubRepository:\n    Type: String\n    Description: >-\n      The repository as its OIDC subject names it. That is OWNER@ID/NAME@ID if it was created after 15 July 2026\n      or uses immutable subjects, else OWNER/NAME. Empty for no GitHub role.\n    Default: ""\n    AllowedPattern: "([A-Za-z0-9_-]+/[A-Za-z0-9_.-]+|[A-Za-z0-9_-]+@[0-9]+/[A-Za-z0-9_.-]+@[0-9]+)?"\n    ConstraintDescription: must be OWNER/NAME or OWNER@ID/NAME@ID, with no wildcard\n  GitHubJobs:\n    Type: String\n    Description: The rest of the subject, to admit only some jobs, such as pull_request or environment:qa.\n    Default: "*"\n    MinLength: 1\n  CreateGitHubProvider:\n    Type: String\n    Description: An account has one OIDC provider for GitHub. Say false if it exists already.\n    Default: "true"\n    AllowedValues: ["true", "false"]\n  GitLabProject:\n    Type: String\n    Description: The project\'s path, GROUP/NAME. Empty for no GitLab role.\n    Default: ""\n    AllowedPattern: "([A-Za-z0-9_.-]+(/[A-Za-z0-9_.-]+)+)?"\n    ConstraintDescription: must be GROUP/NAME, with no wildcard\n  GitLabRefs:\n    Type: String\n    Description: The branches and tags whose jobs are admitted. * matches anything.\n    Default: "*"\n    AllowedPattern: "[A-Za-z0-9_./*-]+"\n  GitLabHost:\n    Type: String\n    Description: The GitLab instance, which AWS must be able to reach.\n    Default: gitlab.com\n    AllowedPattern: "[a-z0-9.-]+(/[A-Za-z0-9_.-]+)*"\n  CreateGitLabProvider:\n    Type: String\n    Description: An account has one OIDC provider for each GitLab instance. Say false if it exists already.\n    Default: "true"\n    AllowedValues: ["true", "false"]\n\nConditions:\n  Reserves: !Not [!Equals [!Ref ReservedConcurrency, "0"]]\n  HasGitHub: !Not [!Equals [!Ref GitHubRepository, ""]]\n  HasGitLab: !Not [!Equals [!Ref GitLabProject, ""]]\n  CreatesGitHubProvider: !And [!Condition HasGitHub, !Equals [!Ref CreateGitHubProvider, "true"]]\n  CreatesGitLabProvider: !And [!Condition HasGitLab, !Equals [!Ref CreateGitLabProvider, "true"]]\n\nResources:\n  Logs:\n    Type: AWS::Logs::LogGroup\n    DeletionPolicy: Delete\n    UpdateReplacePolicy: Delete\n    Properties:\n      LogGroupName: !Sub /aws/lambda/${FunctionName}\n      RetentionInDays: !Ref LogRetentionDays\n\n  # The function runs other people\'s pages, so its role is worth nothing to steal.\n  WorkerRole:\n    Type: AWS::IAM::Role\n    Properties:\n      AssumeRolePolicyDocument:\n        Version: "2012-10-17"\n        Statement:\n          - Effect: Allow\n            Principal: { Service: lambda.amazonaws.com }\n            Action: sts:AssumeRole\n      Policies:\n        - PolicyName: write-own-logs\n          PolicyDocument:\n            Version: "2012-10-17"\n            Statement:\n              - Effect: Allow\n                Action: ["logs:CreateLogStream", "logs:PutLogEvents"]\n                Resource: !GetAtt Logs.Arn\n\n  Worker:\n    Type: AWS::Lambda::Function\n    Properties:\n      FunctionName: !Ref FunctionName\n      Description: Explores pages and API operations for Comber\n      Runtime: nodejs24.x\n      Architectures: [x86_64]\n      Handler: lambda.handler\n      Code:\n        S3Bucket: !Ref CodeBucket\n        S3Key: !Ref CodeKey\n      MemorySize: !Ref MemorySize\n      Timeout: 180\n      ReservedConcurrentExecutions: !If [Reserves, !Ref ReservedConcurrency, !Ref AWS::NoValue]\n      Role: !GetAtt WorkerRole.Arn\n      LoggingConfig:\n        LogGroup: !Ref Logs\n\n  # Comber invokes synchronously and does its own retrying. Lambda is not to repeat a stray event, or keep it long.\n  NoRetries:\n    Type: AWS::Lambda::EventInvokeConfig\n    Properties:\n      FunctionName: !Ref Worker\n      Qualifier: $LATEST\n      MaximumRetryAttempts: 0\n      MaximumEventAgeInSeconds: 60\n\n  GitHubProvider:\n    Type: AWS::IAM::OIDCProvider\n    Condition: CreatesGitHubProvider\n    Properties:\n      Url: https://token.actions.githubusercontent.com\n      ClientIdList: [sts.amazonaws.com]\n\n  # A fork\'s own workflows have the fork\'s subject, and its pull_request runs here get no token.\n  GitHubRole:\n    Type: AWS::IAM::Role\n    Condition: HasGitHub\n    Properties:\n      AssumeRolePolicyDocument:\n        Version: "2012-10-17"\n        Statement:\n          - Effect: Allow\n            Principal:\n              Federated: !If\n                - CreatesGitHubProvider\n                - !Ref GitHubProvider\n                - !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:oidc-provider/token.actions.githubusercontent.com\n            Action: sts:AssumeRoleWithWebIdentity\n            Condition:\n              StringEquals:\n                token.actions.githubusercontent.com:aud: sts.amazonaws.com\n              StringLike:\n                token.actions.githubusercontent.com:sub: !Sub repo:${GitHubRepository}:${GitHubJobs}\n      Policies:\n        - PolicyName: invoke-comber\n          PolicyDocument:\n            Version: "2012-10-17"\n            Statement:\n              - Effect: Allow\n                Action: lambda:InvokeFunction\n                Resource: !GetAtt Worker.Arn\n\n  GitLabProvider:\n    Type: AWS::IAM::OIDCProvider\n    Condition: CreatesGitLabProvider\n    Properties:\n      Url: !Sub https://${GitLabHost}\n      ClientIdList: [sts.amazonaws.com]\n\n  # Since GitLab 18.2.2, a fork\'s merge request has the fork\'s subject even when its pipeline runs in this project.\n  GitLabRole:\n    Type: AWS::IAM::Role\n    Condition: HasGitLab\n    Properties:\n      # The host is part of the conditions\' keys, which CloudFormation fills in only within text.\n      AssumeRolePolicyDocument: !Sub\n        - |\n          {\n            "Version": "2012-10-17",\n            "Statement": [{\n              "Effect": "Allow",\n              "Principal": { "Federated": "${Provider}" },\n              "Action": "sts:AssumeRoleWithWebIdentity",\n              "Condition": {\n                "StringEquals": { "${GitLabHost}:aud": "sts.amazonaws.com" },\n                "StringLike": { "${GitLabHost}:sub": "project_path:${GitLabProject}:ref_type:*:ref:${GitLabRefs}" }\n              }\n            }]\n          }\n        - Provider: !If\n            - CreatesGitLabProvider\n            - !Ref GitLabProvider\n            - !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:oidc-provider/${GitLabHost}\n      Policies:\n        - PolicyName: invoke-comber\n          PolicyDocument:\n            Version: "2012-10-17"\n            Statement:\n              - Effect: Allow\n                Action: lambda:InvokeFunction\n                Resource: !GetAtt Worker.Arn\n\nOutputs:\n  FunctionName:\n    Description: The value for --lambda\n    Value: !Ref Worker\n  FunctionArn:\n    Value: !GetAtt Worker.Arn\n  LogGroup:\n    Value: !Ref Logs\n  GitHubRoleArn:\n    Condition: HasGitHub\n    Description: The role for GitHub jobs to assume\n    Value: !GetAtt GitHubRole.Arn\n  GitLabRoleArn:\n    Condition: HasGitLab\n    Description: The role for GitLab jobs to assume\n    Value: !GetAtt GitLabRole.Arn\n';

// src/cli/package-lambda/archive.ts
var UNZIPPED_LIMIT = 262144e3;
var UNIX = 3;
var REGULAR_FILE = 32768;
function megabytes(bytes) {
  return `${Math.ceil(bytes / 2 ** 20)} MB`;
}
function functionArchive(entries) {
  const unzippedBytes = entries.reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (unzippedBytes >= UNZIPPED_LIMIT) {
    refuse(
      `The function would be ${megabytes(unzippedBytes)} unzipped, and Lambda takes less than ${megabytes(UNZIPPED_LIMIT)}. Install the version of @sparticuz/chromium that Comber pins.`
    );
  }
  const files = {};
  for (const { path, bytes, executable } of entries.toSorted((a, b) => a.path < b.path ? -1 : 1)) {
    files[path] = [bytes, { os: UNIX, attrs: (REGULAR_FILE | (executable ? 493 : 420)) * 2 ** 16 }];
  }
  return { zip: zipSync(files, { level: 1, mtime: new Date(2e3, 0, 1, 12) }), unzippedBytes };
}

// src/cli/package-lambda/contents.ts
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, sep } from "node:path";

// raw:LICENSE
var LICENSE_default = 'MIT License\n\nCopyright (c) Comber contributors\n\nPermission is hereby granted, free of charge, to any person obtaining a copy\nof this software and associated documentation files (the "Software"), to deal\nin the Software without restriction, including without limitation the rights\nto use, copy, modify, merge, publish, distribute, sublicense, and/or sell\ncopies of the Software, and to permit persons to whom the Software is\nfurnished to do so, subject to the following conditions:\n\nThe above copyright notice and this permission notice shall be included in all\ncopies or substantial portions of the Software.\n\nTHE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR\nIMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,\nFITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE\nAUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER\nLIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,\nOUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE\nSOFTWARE.\n';

// raw:lambda/browser-notices.md
var browser_notices_default = "# The browser's notices\n\nThis folder holds the files of [@sparticuz/chromium](https://github.com/Sparticuz/chromium), unpacked. Only `start` and `fonts/fonts.conf` are Comber's. `LICENSE` is that package's licence, and each part keeps its own:\n\n| Files | Project | Licence | Source and licence text |\n|---|---|---|---|\n| `chromium` | Chromium | BSD-3-Clause, with third-party code under other licences | <https://chromium.googlesource.com/chromium/src/> |\n| `libEGL.so`, `libGLESv2.so` | ANGLE | BSD-3-Clause | <https://chromium.googlesource.com/angle/angle/> |\n| `libvk_swiftshader.so`, `vk_swiftshader_icd.json` | SwiftShader | Apache-2.0 | <https://swiftshader.googlesource.com/SwiftShader/> |\n| `libvulkan.so.1` | Vulkan Loader | Apache-2.0 | <https://github.com/KhronosGroup/Vulkan-Loader> |\n| `al2023/lib/libexpat.so.1` | Expat | MIT | <https://github.com/libexpat/libexpat> |\n| The rest of `al2023/lib/` | NSS and NSPR | MPL-2.0 | <https://github.com/nss-dev/nss>, <https://hg.mozilla.org/projects/nspr> |\n| `fonts/` | Open Sans | OFL-1.1 | <https://github.com/googlefonts/opensans> |\n";

// raw:lambda/start-browser.sh
var start_browser_default = '#!/bin/sh\n# Starts the browser beside this file as Lambda needs it: the system has neither its libraries nor a font.\nhere=${0%/*}\nexport LD_LIBRARY_PATH="$here/al2023/lib" FONTCONFIG_PATH="$here/fonts"\n# What the browser would keep in a home goes when its profile does.\nexport HOME="${TMPDIR:-/tmp}"\nunset AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN AWS_LAMBDA_RUNTIME_API\n# Lambda allows no sandbox inside its own. These are the process switches that @sparticuz/chromium uses there.\nexec "$here/chromium" --no-sandbox --no-zygote --in-process-gpu "$@"\n';

// src/cli/package-lambda/contents.ts
var DIST = new URL("..", import.meta.url);
var BROWSER = posix.dirname(LAMBDA_LAUNCHER);
function code() {
  const read = (path) => readFileSync(new URL(path, DIST));
  const paths = JSON.parse(String(read("lambda-files.json")));
  return [...paths.map((path) => ({ path, bytes: read(path) })), { path: "LICENSE", bytes: Buffer.from(LICENSE_default) }];
}
async function browser() {
  const source = browserPackage();
  if (!source) {
    throw new ComberError(
      "no-browser",
      "The function's browser comes from @sparticuz/chromium, which is not installed. Run `npm ci --omit=dev` in Comber's folder."
    );
  }
  const folder = mkdtempSync(join(tmpdir(), "comber-browser-"));
  try {
    await unpackForLambda(source, folder);
    const unpacked = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => statSync(join(folder, path)).isFile()).map((path) => ({
      path: `${BROWSER}/${path.replaceAll(sep, "/")}`,
      bytes: readFileSync(join(folder, path)),
      executable: path === "chromium"
    }));
    return [
      ...unpacked,
      { path: LAMBDA_LAUNCHER, bytes: Buffer.from(start_browser_default), executable: true },
      { path: `${BROWSER}/LICENSE`, bytes: readFileSync(join(source, "LICENSE")) },
      { path: `${BROWSER}/NOTICES.md`, bytes: Buffer.from(browser_notices_default) }
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
async function functionContents() {
  return [...code(), ...await browser()];
}

// src/cli/package-lambda/command.ts
function write(folder, name, content) {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join2(folder, name), content);
  } catch (cause) {
    const message = `Cannot write to "${folder}": ${toFailure(cause).message}. Name another folder with --out.`;
    throw new ComberError("bad-input", message, { cause });
  }
}
async function packageLambda({ out }) {
  const template = "comber-template.yml";
  write(out, template, template_default);
  const { zip, unzippedBytes } = functionArchive(await functionContents());
  const key = `comber-${VERSION}-${createHash("sha256").update(zip).digest("hex").slice(0, 12)}.zip`;
  write(out, key, zip);
  process.stdout.write(`Wrote ${key} and ${template} to ${out}
The zip is ${megabytes(zip.length)}. Unzipped it is ${megabytes(unzippedBytes)} of the ${megabytes(UNZIPPED_LIMIT)} that Lambda allows.

Deploy from that folder, through a bucket of yours in the function's region:

  aws s3 cp ${key} s3://BUCKET/
  aws cloudformation deploy --stack-name comber --template-file ${template} --capabilities CAPABILITY_IAM --parameter-overrides CodeBucket=BUCKET CodeKey=${key}

For a role that CI can assume, add GitLabProject=GROUP/NAME, or GitHubRepository as its OIDC subject names it:
OWNER@ID/NAME@ID if it was created after 15 July 2026 or uses immutable subjects, else OWNER/NAME.
`);
}
export {
  packageLambda
};
