//! What can be wrong with the catalog's data.

type Name = &'static str;

#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    /// A flaw inside a file, an entry or a parameter.
    #[error("{0}: {1}")]
    Within(Name, Box<Flaw>),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("the type `{0}` is unknown, or defined by itself")]
    UnknownType(Name),
    #[error("HIP has no function or struct of this name")]
    NotInHip,
    #[error("it has two entries")]
    TwoEntries,
    #[error("no entry for {}", .0.join(", "))]
    NoEntry(Vec<Name>),
    #[error("it has no parameter or field `{0}`")]
    NoSuchMember(Name),
    #[error("`{0}` has no role")]
    NoRole(Name),
    #[error("`{0}` is not a role such as `flags`, `out memory` or `size[] of dsts, srcs`")]
    NotARole(Name),
    #[error("the role `{role}` does not fit the type `{spelling}`")]
    Misfit { role: Name, spelling: Name },
    #[error("a count has to name the lists that it counts, and nothing else")]
    CountsNoList,
    #[error("a call that puts work in a stream has to say whether it `blocks`")]
    BlockingUnstated,
    #[error("`\"current_device\": \"sets\"` needs a parameter with the role `device`")]
    SetsNoDevice,
    #[error("this `order` needs a parameter that takes or gives a `{0}`")]
    OrderLacks(String),
    #[error("`twin_of` has to name an earlier function that has as many parameters and is not itself a twin")]
    NotATwin,
    #[error("a twin may state only `creates`")]
    TwinSaysMore,
    #[error("`{0}` is not a call such as `hipFree(*ptr)`")]
    NotACall(Name),
    #[error("`{0}` cannot hand out a handle or a pointer")]
    HandsOutNothing(Name),
    #[error("`{0}` must stand in exactly one of `creates` and `borrows`")]
    OwnerUnstated(Name),
}

impl Flaw {
    pub(super) fn within(self, name: Name) -> Flaw {
        Flaw::Within(name, Box::new(self))
    }
}
