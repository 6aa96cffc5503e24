struct Twister;

fn main() {
    let die: generator_core::dice::Formula = "d6".parse().unwrap();
    let _ = die.total(&mut Twister);
}
