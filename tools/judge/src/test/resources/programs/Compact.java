int[] counts = {1, 1, 0, 0, 2, 10, 4, 40, 92};

void main() {
    IO.println(counts[8]);
}
