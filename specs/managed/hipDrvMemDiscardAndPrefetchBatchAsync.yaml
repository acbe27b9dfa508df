extends: hipMemDiscardAndPrefetchBatchAsync.yaml
api: hipDrvMemDiscardAndPrefetchBatchAsync
summary: Discards several ranges of managed memory and moves them, in the driver's style.
