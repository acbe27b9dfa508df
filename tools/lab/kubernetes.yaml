# Four shards as an indexed Job, with one GPU each. Give the Job a new name for each run, since the name is its folder.
# When it has ended, in any pod with the same volume: hipspec merge /results/hipspec/* --out /results/merged
apiVersion: batch/v1
kind: Job
metadata:
  name: hipspec
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 4
  backoffLimitPerIndex: 2
  podFailurePolicy:
    rules:
      # These are verdicts. Only a shard that was cut off, or that had no runtime, is tried again.
      - action: FailIndex
        onExitCodes: {operator: In, values: [1, 2, 4]}
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: hipspec
          image: hipspec # built from the Containerfile beside this file
          args: [run, --backend, amd, --shard, auto, --resume, --out, /results/$(JOB)/$(INDEX)] # or nvidia, as below
          env:
            - name: TOTAL_SHARDS # the same as `completions`
              value: "4"
            - name: JOB
              valueFrom:
                fieldRef: {fieldPath: "metadata.labels['batch.kubernetes.io/job-name']"}
            - name: INDEX
              valueFrom:
                fieldRef: {fieldPath: "metadata.annotations['batch.kubernetes.io/job-completion-index']"}
          resources:
            limits:
              amd.com/gpu: 1 # or nvidia.com/gpu
          volumeMounts:
            - {name: results, mountPath: /results}
      volumes:
        - name: results
          persistentVolumeClaim: {claimName: hipspec-results}
