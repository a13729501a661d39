//! The files that the site serves: named by their hash, linked together and compressed.

use std::{
    collections::BTreeMap,
    fs,
    io::Write,
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
};

use anyhow::{Context, Result, anyhow, bail};
use flate2::{Compression, write::GzEncoder};

pub struct Assets {
    folder: PathBuf,
    release: bool,
    /// The hashed address of each file name.
    addresses: BTreeMap<String, String>,
    /// The threads that are writing compressed files, by address.
    compressions: BTreeMap<String, JoinHandle<Result<()>>>,
    /// The Rust that embeds each address.
    entries: BTreeMap<String, String>,
}

pub fn hash(bytes: &[u8]) -> String {
    format!("{:012x}", xxhash_rust::xxh3::xxh3_64(bytes) >> 16)
}

impl Assets {
    pub fn new(out: &Path, release: bool) -> Result<Self> {
        let folder = out.join("files");
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir(&folder)?;
        let (addresses, compressions, entries) = Default::default();
        Ok(Self { folder, release, addresses, compressions, entries })
    }

    /// Adds a file at an address that holds its hash, and returns the address.
    pub fn add_hashed(&mut self, name: &str, bytes: &[u8]) -> Result<String> {
        let address = format!("/assets/{}.{name}", hash(bytes));
        self.add(&address, bytes)?;
        self.addresses.insert(name.to_owned(), address.clone());
        Ok(address)
    }

    pub fn add(&mut self, address: &str, bytes: &[u8]) -> Result<()> {
        let files = ["", ".br", ".gz"].map(|suffix| self.get_file_path(address, suffix));
        let [plain, brotli, gzip] =
            files.each_ref().map(|file| format!("include_bytes!({file:?})"));
        let [plain_file, brotli_file, gzip_file] = files;
        fs::write(plain_file, bytes)?;
        // Compressing would slow a development build more than it speeds a local page.
        let encodings = if self.release {
            let bytes = bytes.to_vec();
            let compression = thread::spawn(move || {
                fs::write(brotli_file, compress_brotli(&bytes)?)?;
                Ok(fs::write(gzip_file, compress_gzip(&bytes)?)?)
            });
            self.compressions.insert(address.to_owned(), compression);
            format!("(\"br\", {brotli}), (\"gzip\", {gzip})")
        } else {
            String::new()
        };
        let content_type = content_type(address)?;
        // It is weak because every encoding has the same one.
        let etag = format!("W/\"{}\"", hash(bytes));
        let entry = format!(
            "Asset {{ path: {address:?}, content_type: {content_type:?}, etag: {etag:?}, plain: {plain}, encodings: &[{encodings}] }},\n"
        );
        self.entries.insert(address.to_owned(), entry);
        Ok(())
    }

    /// The bytes that a browser downloads for `address`, which must have been added.
    pub fn get_transfer_size(&mut self, address: &str) -> Result<u64> {
        self.compressions.remove(address).map(join_compression).transpose()?;
        Ok(fs::metadata(self.get_file_path(address, if self.release { ".br" } else { "" }))?.len())
    }

    fn get_file_path(&self, address: &str, suffix: &str) -> PathBuf {
        self.folder.join(address.replace('/', "_") + suffix)
    }

    /// Replaces each `{{name}}` in `text` with the address of a file that has been added.
    pub fn link(&self, text: &str) -> Result<String> {
        let mut pieces = text.split("{{");
        let mut linked = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once("}}").context("a {{ is not closed")?;
            linked +=
                self.addresses.get(name).with_context(|| format!("no asset is named {name}"))?;
            linked += rest;
        }
        Ok(linked)
    }

    pub fn paths(&self) -> Vec<&String> {
        self.entries.keys().collect()
    }

    /// Waits for every file, and returns the Rust that embeds them.
    pub fn into_source(self) -> Result<String> {
        self.compressions.into_values().try_for_each(join_compression)?;
        let entries: String = self.entries.into_values().collect();
        Ok(format!("static ASSETS: &[Asset] = &[\n{entries}];\n"))
    }
}

fn join_compression(compression: JoinHandle<Result<()>>) -> Result<()> {
    compression.join().map_err(|_| anyhow!("a compression thread panicked"))?
}

fn content_type(address: &str) -> Result<&'static str> {
    Ok(match address.rsplit('.').next() {
        Some("bin") => "application/octet-stream",
        Some("css") => "text/css; charset=utf-8",
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("txt") => "text/plain; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => bail!("{address} has no known content type"),
    })
}

fn compress_brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressed = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut compressed, &Default::default())?;
    Ok(compressed)
}

fn compress_gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
