format: 1
clients: [claude-code, codex, cursor]
