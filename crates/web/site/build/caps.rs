//! Makes the other designs of cap, by replacing the emblem of the default one.

use std::fs;

use anyhow::{Context, Result};

use crate::assets::Assets;

/// Adds `cap-DESIGN-SIDE.svg` for each `static/emblems/DESIGN-SIDE.svg`. The emblem of
/// `static/art/cap-SIDE.svg` is its only group.
pub fn add_caps(assets: &mut Assets) -> Result<()> {
    for entry in fs::read_dir("static/emblems")? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let (_, side_file) =
            name.split_once('-').with_context(|| format!("{name} names no side"))?;
        let mut cap = fs::read_to_string(format!("static/art/cap-{side_file}"))?;
        let group = cap.find("<g>").zip(cap.find("</g>"));
        let (start, end) = group.with_context(|| format!("cap-{side_file} has no group"))?;
        cap.replace_range(start + "<g>".len()..end, &fs::read_to_string(entry.path())?);
        assets.add_hashed(&format!("cap-{name}"), cap.as_bytes())?;
    }
    Ok(())
}
