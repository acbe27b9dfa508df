extends: hipSignalExternalSemaphoresAsync.yaml
api: hipWaitExternalSemaphoresAsync
summary: Makes a stream wait for a list of semaphores. Only a graphics API can make one, so the list is empty here.
