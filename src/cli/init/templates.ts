import { VERSION } from '../../model/version.ts';

export function gitlabInclude(copy: string, folder: string): string {
  const directory = folder && `\n      working-directory: ${JSON.stringify(folder)}`;
  return `# Crawls each preview, and tells its merge request what it broke.
# The default branch's run gives the baseline.
# The note needs a token with the api scope in COMBER_GITLAB_TOKEN, masked and not protected.
include:
  # Comber is not published: "project" and "comber-url" have to name your own copy of its repository.
  - project: ${copy}
    ref: v${VERSION}
    file: gitlab-ci-template.yml
    inputs:
      # For a private copy: https://gitlab-ci-token:$CI_JOB_TOKEN@$CI_SERVER_HOST/${copy}.git
      comber-url: $CI_SERVER_URL/${copy}.git
      stage: test # has to come after your deploy
      url: $PREVIEW_URL # or a pattern, such as https://$CI_COMMIT_REF_SLUG.preview.example.com
      strict: "true" # a new fail turns the job red${directory}
`;
}

/** It has no comments, which editors mark as errors in a .json file. The schema explains each key. */
export function config(schema: string): string {
  const content = { $schema: schema, exclude: [], profiles: { local: { url: 'http://localhost:3000' } } };
  return `${JSON.stringify(content, null, 2)}\n`;
}
