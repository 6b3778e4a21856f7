#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> queens(n);
    std::cout << queens[n];
}
