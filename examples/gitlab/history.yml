# Keeps the default branch's run records in the project's package registry, and publishes them on GitLab Pages.
#
# WARNING: a Pages site is public unless access control is on and limits it to project members
# (Settings > General > Visibility). This one names your app's paths and error messages. It also replaces any other
# Pages site of the project.
stages: [verify, publish]

variables:
  COMBER_SINK_FILE: comber-report/record.jsonl # within the job's artifacts

include:
  - project: tools/comber
    ref: v0.1.0
    file: gitlab-ci-template.yml
    inputs:
      comber-url: $CI_SERVER_URL/tools/comber.git
      stage: verify
      url: https://$CI_COMMIT_REF_SLUG.preview.example.com

pages:
  stage: publish
  image: node:24
  # Each job adds to the records of the one before it.
  resource_group: comber-history
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      when: always
  variables:
    RECORDS: $CI_API_V4_URL/projects/$CI_PROJECT_ID/packages/generic/comber-history/1.0.0/runs.jsonl
  script:
    # Only a 404 starts a new file. Any other failure must not lose the earlier records.
    - |
      status=$(curl --silent --show-error --location --user "gitlab-ci-token:$CI_JOB_TOKEN" --output runs.jsonl --write-out '%{http_code}' "$RECORDS")
      case "$status" in
        200) ;;
        404) : > runs.jsonl ;;
        *) echo "The package registry answered $status."; exit 1 ;;
      esac
    - cat "$COMBER_SINK_FILE" >> runs.jsonl
    # The registry keeps every upload and serves the last. Its cleanup policy for duplicate assets removes the others.
    - curl --silent --show-error --fail --user "gitlab-ci-token:$CI_JOB_TOKEN" --upload-file runs.jsonl "$RECORDS"
    - git clone --depth 1 --branch v0.1.0 "$CI_SERVER_PROTOCOL://gitlab-ci-token:$CI_JOB_TOKEN@$CI_SERVER_FQDN/tools/comber.git" comber-cli
    - node comber-cli/dist/cli.js history runs.jsonl --out comber-history
    # The repository may have a folder of this name, which must not be published with it.
    - rm -rf public && mv comber-history public
  artifacts:
    paths: [public]
