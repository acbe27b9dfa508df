//! Compiles device code, the built-in and a spec's own. Each source is compiled once for each architecture and options.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use super::bundle::bundle;
use super::model::lock;
use super::rtc::Compiler;
use super::{Block, Runtime, Unavailable, sim};
use crate::catalog::{Implementation, KERNEL_SOURCE, Version};

/// The default is the built-in code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Recipe {
    /// `None` for the built-in source.
    pub source: Option<Arc<str>>,
    pub options: Vec<String>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum BuildError {
    /// The compiler works, and finds fault with the source, the architecture or an option.
    #[error("{compiler} does not compile the kernels for {target}\n{log}")]
    Refused { compiler: &'static str, target: String, log: String },
    #[error(transparent)]
    Unavailable(#[from] Unavailable),
}

/// For the built-in code, whose faults are not a spec's.
impl From<BuildError> for Unavailable {
    fn from(cause: BuildError) -> Unavailable {
        match cause {
            BuildError::Refused { .. } => Unavailable::Broken(cause.to_string().trim_end().to_owned()),
            BuildError::Unavailable(cause) => cause,
        }
    }
}

type Built = Result<Arc<Block>, BuildError>;

#[derive(Debug, Default)]
pub(super) struct Images {
    compiler: OnceLock<Result<Compiler, Unavailable>>,
    /// By recipe and architecture. None is ever dropped, since a runtime may read an image while its module lives.
    built: Mutex<HashMap<(Recipe, String), Built>>,
}

impl Runtime {
    /// The architectures that the image for a device is compiled for. On AMD's runtime those are all of the machine's,
    /// as in a program that was built there.
    pub fn targets_of_image(&self, device: u32) -> Vec<String> {
        let shares = |other: &u32| *other == device || self.identity().implementation == Implementation::Amd;
        let mut targets = Vec::from_iter((0..self.devices().len() as u32).filter(shares).map(|it| self.target(it)));
        targets.sort();
        targets.dedup();
        targets
    }

    /// An image for `hipModuleLoadData`. On a machine of unlike devices it is a bundle.
    pub fn image_for_device(&self, recipe: &Recipe, device: u32) -> Built {
        let (own, mut targets) = (self.code_for_device(recipe, device)?, self.targets_of_image(device));
        if targets.len() < 2 {
            return Ok(own);
        }
        // An architecture that the code cannot be compiled for is left out, so that only its own devices go without.
        targets.retain(|target| self.code_object(recipe, target).is_ok());
        self.bundle_for(recipe, &targets)
    }

    pub(super) fn code_for_device(&self, recipe: &Recipe, device: u32) -> Built {
        if *recipe != Recipe::default() {
            return self.code_object(recipe, &self.compiler()?.target_for(&self.target(device))?);
        }
        let built = self.once(recipe, &self.target(device), |target| {
            if self.identity().is_simulator() {
                return Ok(sim::KERNEL_IMAGE.to_vec());
            }
            self.compiler()?.compile(KERNEL_SOURCE, &self.compiler()?.target_for(target)?, &[])
        });
        Ok(built.map_err(Unavailable::from)?)
    }

    /// `target` is such as `gfx90a:xnack-`, `sm_90` or `compute_75`.
    pub fn code_object(&self, recipe: &Recipe, target: &str) -> Built {
        let (compiler, source) = (self.compiler()?, recipe.source.as_deref().unwrap_or(KERNEL_SOURCE));
        self.once(recipe, target, |target| compiler.compile(source, target, &recipe.options))
    }

    pub fn bundle_for(&self, recipe: &Recipe, targets: &[String]) -> Built {
        let object = |target| Ok((String::as_str(target), self.code_object(recipe, target)?.read()));
        let objects = targets.iter().map(object).collect::<Result<Vec<_>, BuildError>>()?;
        Ok(Arc::new(Block::new(&bundle(self.identity().vendor(), &objects))))
    }

    fn once(&self, recipe: &Recipe, target: &str, compile: impl FnOnce(&str) -> Result<Vec<u8>, BuildError>) -> Built {
        let build = || compile(target).map(|code| Arc::new(Block::new(&code)));
        lock(&self.kernels.images.built).entry((recipe.clone(), target.to_owned())).or_insert_with(build).clone()
    }

    pub(super) fn compiler(&self) -> Result<&Compiler, Unavailable> {
        if self.identity().is_simulator() {
            return Err(Unavailable::Absent(
                "needs a compiler, and the simulator has only the built-in code".to_owned(),
            ));
        }
        // The stand-in runs these releases as conda-forge built them. A crash there would be blamed on the case.
        if self.identity().is_on_stand_in() && self.identity().release < Version::new(6, 2) {
            return Err(Unavailable::Absent("conda-forge's hipRTC 6.0 and 6.1 end the process when used".to_owned()));
        }
        let find = || Compiler::find(self.identity(), self.adapter.folder());
        self.kernels.images.compiler.get_or_init(find).as_ref().map_err(Clone::clone)
    }
}
