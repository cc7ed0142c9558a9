use bone::solve;
use tempter::{Check, CheckError};

fn check() -> Check {
    Check::new().save_to("findings")
}

#[test]
fn generated_mazes() -> Result<(), CheckError> {
    check().run(solve)?;
    Ok(())
}

#[test]
fn census() -> Result<(), CheckError> {
    println!("{}", check().census(4, 4, solve)?);
    Ok(())
}

#[test]
fn corpus() -> Result<(), CheckError> {
    println!("{}", check().replay("corpus", solve)?);
    Ok(())
}
