"""What the tests really execute.

`code` lists what could run and `reach` what did. `ownership` says whose code that is, `figures`
counts it, and `document` and `exports` write it down.
"""
