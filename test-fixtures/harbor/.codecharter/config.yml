version: 1
profiles: [codecharter/recommended]
rules: [rules]
