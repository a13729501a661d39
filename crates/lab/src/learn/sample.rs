use anyhow::{Context, Result, ensure};
use crowncap_rules::{Bitboard, Notation, Position, Setup, Side};

/// The format's name and version.
const HEADER: &[u8] = b"crowncap positions 2\n";

/// A position to learn from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub position: Position,
    /// The points that the side to move should expect, from 0 to 1.
    pub target: f32,
}

impl Sample {
    pub fn write(samples: &[Self]) -> Vec<u8> {
        let mut file = HEADER.to_vec();
        for sample in samples {
            let Setup { cream, red, kings, turn } = sample.position.into();
            let last = (turn as u64) << 32 | u64::from(sample.target.to_bits());
            file.extend([cream.0, red.0, kings.0, last].map(u64::to_le_bytes).as_flattened());
        }
        file
    }

    pub fn read(file: &[u8], notation: Notation) -> Result<Vec<Self>> {
        let bytes = file.strip_prefix(HEADER).context("these are not positions of version 2")?;
        let (records, rest) = bytes.as_chunks::<8>().0.as_chunks::<4>();
        ensure!(rest.is_empty() && !records.is_empty(), "the file is cut short");
        let read = |record: &[[u8; 8]; 4]| {
            let [cream, red, kings, last] = record.map(u64::from_le_bytes);
            let [cream, red, kings] = [cream, red, kings].map(Bitboard);
            let turn = if last >> 32 == 0 { Side::Cream } else { Side::Red };
            let position = Setup { cream, red, kings, turn }.validate(notation)?;
            Ok(Self { position, target: f32::from_bits(last as u32) })
        };
        records.iter().map(read).collect()
    }
}
