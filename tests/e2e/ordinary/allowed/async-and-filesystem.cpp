#include <filesystem>
#include <fstream>
#include <future>
#include <iostream>

int main() {
  namespace fs = std::filesystem;
  int n;
  std::cin >> n;
  std::async(std::launch::async, [&] { std::ofstream(fs::temp_directory_path() / "a") << n; }).get();
  fs::copy_file(fs::temp_directory_path() / "a", "b");
  std::cout << std::ifstream("b").rdbuf() << '\n';
}
