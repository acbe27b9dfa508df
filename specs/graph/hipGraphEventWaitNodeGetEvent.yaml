api: hipGraphEventWaitNodeGetEvent
summary: Gives the event that a node waits for.
extends: hipGraphEventRecordNodeGetEvent.yaml

given:
  n: hipGraphAddEventWaitNode(_, g, null, 0, e)
  opposite: hipGraphAddEventRecordNode(_, g, null, 0, e)
