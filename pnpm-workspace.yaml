packages:
  - packages/*
  - examples/*
allowBuilds:
  esbuild: true
# The Claude Agent SDK is here for its types. Its program is a native binary that no test runs.
ignoredOptionalDependencies:
  - '@anthropic-ai/claude-agent-sdk-*'
