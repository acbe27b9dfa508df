group: every-event
summary: The flags of each kind of event that stays in its process. On NVIDIA the last three are zero.
values:
  default: hipEventDefault
  blocking: hipEventBlockingSync
  untimed: hipEventDisableTiming
  blocking-untimed: hipEventBlockingSync | hipEventDisableTiming
  release-to-device: hipEventReleaseToDevice
  release-to-system: hipEventReleaseToSystem
  no-system-fence: hipEventDisableSystemFence
