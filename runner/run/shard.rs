//! `--shard`: which part of the cases this machine runs.

use std::str::FromStr;

use crate::language::plan::CaseRef;
use crate::results::Shard;

const SLURM_TASK: &str = "SLURM_ARRAY_TASK_ID";

#[derive(Clone, Copy, Debug)]
pub enum ShardChoice {
    Given(Shard),
    /// Ask the job scheduler.
    Auto,
}

#[derive(Debug, thiserror::Error)]
pub enum BadShard {
    #[error("write it as I/N, such as 2/4, or as auto")]
    Unreadable,
    #[error("there is no shard {index} of {count}: they count from 1")]
    OutOfRange { index: u32, count: u32 },
}

/// Why the environment does not say which shard this is.
#[derive(Debug, thiserror::Error)]
pub enum SchedulerError {
    #[error(
        "no job scheduler's variables are set: SHARD_INDEX and TOTAL_SHARDS, Slurm's SLURM_ARRAY_TASK_ID, \
         Kubernetes's JOB_COMPLETION_INDEX, or GitLab's CI_NODE_INDEX"
    )]
    NoScheduler,
    #[error("{variable} is `{text}`, which is not a number")]
    NotANumber { variable: &'static str, text: String },
    #[error("{set} is set, and {unset} is not")]
    Incomplete { set: &'static str, unset: &'static str },
    #[error("{variable} is {value}, and {cause}")]
    NoSuchShard { variable: &'static str, value: u32, cause: BadShard },
    #[error("the ids of this Slurm array have gaps; give --shard I/N instead")]
    Gaps,
}

/// A shard's cases. They are dealt like cards, so that each shard gets its share of the slow specs.
pub(super) fn share(shard: Option<Shard>, cases: Vec<CaseRef>) -> Vec<CaseRef> {
    match shard {
        Some(Shard { index, count }) => cases.into_iter().skip(index as usize - 1).step_by(count as usize).collect(),
        None => cases,
    }
}

fn shard(index: u32, count: u32) -> Result<Shard, BadShard> {
    if (1..=count).contains(&index) { Ok(Shard { index, count }) } else { Err(BadShard::OutOfRange { index, count }) }
}

impl FromStr for ShardChoice {
    type Err = BadShard;

    fn from_str(text: &str) -> Result<Self, BadShard> {
        if text.trim().eq_ignore_ascii_case("auto") {
            return Ok(ShardChoice::Auto);
        }
        let numbers =
            text.split_once('/').and_then(|(index, count)| index.trim().parse().ok().zip(count.trim().parse().ok()));
        let (index, count) = numbers.ok_or(BadShard::Unreadable)?;
        shard(index, count).map(ShardChoice::Given)
    }
}

impl ShardChoice {
    pub fn settle(self) -> Result<Shard, SchedulerError> {
        match self {
            ShardChoice::Given(shard) => Ok(shard),
            ShardChoice::Auto => from_environment(),
        }
    }
}

fn number(variable: &'static str) -> Result<Option<u32>, SchedulerError> {
    let Some(text) = std::env::var(variable).ok().filter(|text| !text.is_empty()) else { return Ok(None) };
    text.trim().parse().map(Some).map_err(|_| SchedulerError::NotANumber { variable, text })
}

fn from_environment() -> Result<Shard, SchedulerError> {
    // Each scheduler's variables for the index and the count, and what its first index is.
    const SCHEDULERS: [(&str, &str, u32); 3] = [
        ("SHARD_INDEX", "TOTAL_SHARDS", 1),
        ("JOB_COMPLETION_INDEX", "TOTAL_SHARDS", 0),
        ("CI_NODE_INDEX", "CI_NODE_TOTAL", 1),
    ];
    if let Some(task) = number(SLURM_TASK)?.filter(|_| std::env::var_os("SHARD_INDEX").is_none()) {
        return slurm(task);
    }
    for (index_variable, count_variable, first) in SCHEDULERS {
        if let Some(index) = number(index_variable)? {
            let count = number(count_variable)?
                .ok_or(SchedulerError::Incomplete { set: index_variable, unset: count_variable })?;
            return shard(index.saturating_add(1 - first), count).map_err(|cause| SchedulerError::NoSuchShard {
                variable: index_variable,
                value: index,
                cause,
            });
        }
    }
    Err(SchedulerError::NoScheduler)
}

/// An array's ids may start anywhere and go in any step, but must have no gap.
fn slurm(task: u32) -> Result<Shard, SchedulerError> {
    let required = |unset| number(unset)?.ok_or(SchedulerError::Incomplete { set: SLURM_TASK, unset });
    let (first, count) = (required("SLURM_ARRAY_TASK_MIN")?, required("SLURM_ARRAY_TASK_COUNT")?);
    let step = number("SLURM_ARRAY_TASK_STEP")?.unwrap_or(1).max(1);
    let last = u64::from(first) + u64::from(count.saturating_sub(1)) * u64::from(step);
    let offset = task.checked_sub(first).filter(|offset| offset % step == 0);
    match offset
        .filter(|_| number("SLURM_ARRAY_TASK_MAX").is_ok_and(|max| max.is_none_or(|max| u64::from(max) == last)))
    {
        Some(offset) => shard((offset / step).saturating_add(1), count).map_err(|cause| SchedulerError::NoSuchShard {
            variable: SLURM_TASK,
            value: task,
            cause,
        }),
        None => Err(SchedulerError::Gaps),
    }
}
