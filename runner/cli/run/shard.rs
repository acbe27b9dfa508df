//! `--shard`: which part of the cases this machine runs.

use std::str::FromStr;

use crate::results::Shard;

#[derive(Clone, Copy, Debug)]
pub(super) enum ShardChoice {
    Given(Shard),
    Auto,
}

fn shard(index: u32, count: u32) -> Result<Shard, String> {
    if (1..=count).contains(&index) {
        Ok(Shard { index, count })
    } else {
        Err(format!("there is no shard {index} of {count}: they count from 1"))
    }
}

impl FromStr for ShardChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("auto") {
            return Ok(ShardChoice::Auto);
        }
        let numbers =
            text.split_once('/').and_then(|(index, count)| index.trim().parse().ok().zip(count.trim().parse().ok()));
        let (index, count) = numbers.ok_or("write it as I/N, such as 2/4, or as auto")?;
        shard(index, count).map(ShardChoice::Given)
    }
}

impl ShardChoice {
    pub fn settle(self) -> Result<Shard, String> {
        match self {
            ShardChoice::Given(shard) => Ok(shard),
            ShardChoice::Auto => from_environment().map_err(|why| format!("--shard auto: {why}")),
        }
    }
}

fn number(variable: &str) -> Result<Option<u32>, String> {
    let Some(text) = std::env::var(variable).ok().filter(|text| !text.is_empty()) else { return Ok(None) };
    text.trim().parse().map(Some).map_err(|_| format!("{variable} is `{text}`, which is not a number"))
}

fn from_environment() -> Result<Shard, String> {
    // Each scheduler's variables for the index and the count, and what its first index is.
    const SCHEDULERS: [(&str, &str, u32); 3] = [
        ("SHARD_INDEX", "TOTAL_SHARDS", 1),
        ("JOB_COMPLETION_INDEX", "TOTAL_SHARDS", 0),
        ("CI_NODE_INDEX", "CI_NODE_TOTAL", 1),
    ];
    if let Some(task) = number("SLURM_ARRAY_TASK_ID")?.filter(|_| std::env::var_os("SHARD_INDEX").is_none()) {
        return slurm(task);
    }
    for (index_variable, count_variable, first) in SCHEDULERS {
        if let Some(index) = number(index_variable)? {
            let count =
                number(count_variable)?.ok_or(format!("{index_variable} is set, and {count_variable} is not"))?;
            return shard(index.saturating_add(1 - first), count)
                .map_err(|why| format!("{index_variable} is {index}, and {why}"));
        }
    }
    Err("no job scheduler's variables are set: SHARD_INDEX and TOTAL_SHARDS, Slurm's SLURM_ARRAY_TASK_ID, \
         Kubernetes's JOB_COMPLETION_INDEX, or GitLab's CI_NODE_INDEX"
        .to_owned())
}

/// An array's ids may start anywhere and go in any step, but must have no gap.
fn slurm(task: u32) -> Result<Shard, String> {
    let required =
        |variable: &str| number(variable)?.ok_or(format!("SLURM_ARRAY_TASK_ID is set, and {variable} is not"));
    let (first, count) = (required("SLURM_ARRAY_TASK_MIN")?, required("SLURM_ARRAY_TASK_COUNT")?);
    let step = number("SLURM_ARRAY_TASK_STEP")?.unwrap_or(1).max(1);
    let last = u64::from(first) + u64::from(count.saturating_sub(1)) * u64::from(step);
    let offset = task.checked_sub(first).filter(|offset| offset % step == 0);
    match offset
        .filter(|_| number("SLURM_ARRAY_TASK_MAX").is_ok_and(|max| max.is_none_or(|max| u64::from(max) == last)))
    {
        Some(offset) => shard((offset / step).saturating_add(1), count),
        None => Err("the ids of this Slurm array have gaps; give --shard I/N instead".to_owned()),
    }
}
