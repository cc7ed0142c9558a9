// It does not compile.
int main() { return 0 }
