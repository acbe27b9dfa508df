fn main() -> std::process::ExitCode {
    hipspec::main()
}
