title: Missing kin
entries:
  - sister
  - brother
  - twin
  - cousin
  - half-sister
  - half-brother
