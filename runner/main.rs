fn main() -> std::process::ExitCode {
    hipspec::cli::main()
}
