//! A user's Cargo project, and what building it costs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Instant, SystemTime};
use std::{fmt, fs};

use wait4::Wait4;

use crate::Result;

pub const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// The dependencies of a program that uses the macro, from a checkout of this project.
pub fn dependencies_in(checkout: &Path) -> String {
    let line = |name| format!("{name}.path = '''{}'''", checkout.join(name).display());
    ["generator-core", "generator-macros"].map(line).join("\n")
}

/// One of Cargo's default profiles.
#[derive(Clone, Copy)]
pub enum Profile {
    Dev,
    Release,
}

/// Cargo builds a path dependency incrementally, which it never does with a published one.
const AS_PUBLISHED: &str = "[profile.dev.package.'*']\nincremental = false\n";

/// Projects under one root share a target folder.
pub struct Project {
    folder: PathBuf,
    target: PathBuf,
    name: String,
}

impl Project {
    /// Writes the project and downloads what it needs, so that no build waits for the network.
    pub fn new(root: &Path, name: &str, dependencies: &str, program: &str) -> Result<Self> {
        let project = Self {
            folder: root.join(name),
            target: root.join("target"),
            name: name.into(),
        };
        fs::create_dir_all(project.path("src"))?;
        let manifest = format!(
            "[workspace]\n[package]\nname = '{name}'\nedition = '2024'\n[dependencies]\n{dependencies}\n{AS_PUBLISHED}"
        );
        fs::write(project.path("Cargo.toml"), manifest)?;
        fs::write(project.path("src/main.rs"), program)?;
        let lock = Path::new(REPOSITORY).join("Cargo.lock");
        fs::copy(lock, project.path("Cargo.lock"))?;
        project.measure(project.cargo().arg("fetch"))?;
        Ok(project)
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.folder.join(relative)
    }

    /// Makes the next build compile the program again.
    pub fn touch(&self) -> Result {
        let main = fs::File::options()
            .write(true)
            .open(self.path("src/main.rs"))?;
        Ok(main.set_modified(SystemTime::now())?)
    }

    pub fn build(&self, profile: Profile) -> Result<Cost> {
        let profile = match profile {
            Profile::Dev => "dev",
            Profile::Release => "release",
        };
        self.measure(
            self.cargo()
                .args(["build", "--offline", "--profile", profile]),
        )
    }

    pub fn run(&self) -> Result<Cost> {
        self.measure(&mut Command::new(
            self.target.join("debug").join(&self.name),
        ))
    }

    fn cargo(&self) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.arg("--quiet").env("CARGO_TARGET_DIR", &self.target);
        cargo
    }

    #[expect(clippy::cast_precision_loss, reason = "a few gigabytes at most")]
    fn measure(&self, command: &mut Command) -> Result<Cost> {
        let start = Instant::now();
        let command = command.current_dir(&self.folder).stdout(Stdio::null());
        let end = command.spawn()?.wait4()?;
        if !end.status.success() {
            return Err(format!("{command:?} failed").into());
        }
        Ok(Cost {
            wall: start.elapsed().as_secs_f64(),
            cpu: (end.rusage.utime + end.rusage.stime).as_secs_f64(),
            mebibytes: end.rusage.maxrss as f64 / f64::from(1 << 20),
        })
    }
}

/// Seconds, and the peak memory of the largest process. Only Unix counts a command's children.
#[derive(Clone, Copy)]
pub struct Cost {
    pub wall: f64,
    pub cpu: f64,
    pub mebibytes: f64,
}

impl Cost {
    pub const UNKNOWN: Self = Self {
        wall: f64::INFINITY,
        cpu: f64::INFINITY,
        mebibytes: 0.0,
    };

    /// Keeps the best times and the worst memory.
    pub fn add_round(&mut self, round: Self) {
        self.wall = self.wall.min(round.wall);
        self.cpu = self.cpu.min(round.cpu);
        self.mebibytes = self.mebibytes.max(round.mebibytes);
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            wall,
            cpu,
            mebibytes,
        } = self;
        write!(
            formatter,
            "{wall:.2} s, {cpu:.2} s of CPU, {mebibytes:.0} MiB"
        )
    }
}
