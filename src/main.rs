fn main() -> std::process::ExitCode {
    ulric::run()
}
