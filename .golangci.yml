version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gochecknoinits
    - gocritic
    - gocyclo
    - intrange
    - nilerr
    - revive
    - unconvert
    - unparam
    - wastedassign
  settings:
    gocyclo:
      min-complexity: 20
  exclusions:
    presets:
      - comments
      - std-error-handling
formatters:
  enable:
    - gofmt
