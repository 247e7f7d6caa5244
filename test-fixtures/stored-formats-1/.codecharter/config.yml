# A comment that edits keep.
version: 1
profiles:
  - path: profile
rules: [rules]
exclude: ["**/Migrations/**"]
params:
  few-parameters.max: 2
overrides:
  no-public-setter: { severity: error }
ignore:
  - { rule: "*", in: Shop.Legacy, reason: being replaced }
include:
  - { rule: no-manager, match: "*.StockManager" }
scopes:
  - match: ["web/**"]
    overrides:
      no-manager: { severity: info }
coverage:
  minimum-percent: 50
  commands:
    - name: web
      run: [node, measure.cjs, "{results}/lcov.info"]
      report: "{results}/lcov.info"
