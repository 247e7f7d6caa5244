version: 1
coverage:
  minimum-percent: 60
