//! Whether `--backend auto` may take the simulator on a machine with no GPU. A pass there says nothing about hardware,
//! so it is only for someone who is trying hipspec out.

use std::env;

use crate::runtime;

/// What CI systems and job schedulers set.
const AUTOMATION: [&str; 27] = [
    "CI",
    "CONTINUOUS_INTEGRATION",
    "GITHUB_ACTIONS",
    "GITLAB_CI",
    "CI_NODE_INDEX",
    "JENKINS_URL",
    "JENKINS_HOME",
    "BUILD_NUMBER",
    "BUILD_ID",
    "TF_BUILD",
    "TEAMCITY_VERSION",
    "BUILDKITE",
    "CIRCLECI",
    "CODEBUILD_BUILD_ID",
    "bamboo_buildKey",
    "SHARD_INDEX",
    "TOTAL_SHARDS",
    "SLURM_JOB_ID",
    "SLURM_ARRAY_JOB_ID",
    "SLURM_ARRAY_TASK_ID",
    "PBS_JOBID",
    "LSB_JOBID",
    "SGE_TASK_ID",
    "FLUX_JOB_ID",
    "_CONDOR_JOB_AD",
    "KUBERNETES_SERVICE_HOST",
    "JOB_COMPLETION_INDEX",
];

/// Why this is no newcomer's run, if it is not. `option` is one that was given, and that only a lab has a use for.
pub fn objection(option: Option<&str>) -> Option<String> {
    let automated = || AUTOMATION.iter().find(|name| env::var_os(name).is_some()).map(|name| format!("{name} is set"));
    option.map(|option| format!("{option} is given")).or_else(automated).or_else(runtime::sign_of_a_gpu)
}
