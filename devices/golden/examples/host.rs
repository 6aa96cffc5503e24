//! Prints the golden results on the host.

fn main() -> golden::Result {
    let mut results = String::new();
    golden::write(&mut results)?;
    print!("{results}");
    Ok(())
}
