version: 1
name: NAME
release: 0.1.0

# A waiver accepts findings of `aslkit trace`:
#
# waivers:
#   - code: untested-unit
#     id: COUNTER-DEBUG
#     reason: It declares only types.
