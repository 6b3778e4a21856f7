class Solution {
    vector<vector<string>> boards;

    void place(vector<string>& board, int row, vector<bool>& file, vector<bool>& up, vector<bool>& down) {
        int n = board.size();
        if (row == n) boards.push_back(board);
        for (int c = 0; row < n && c < n; c++) {
            if (file[c] || up[row + c] || down[row - c + n]) continue;
            board[row][c] = 'Q';
            file[c] = up[row + c] = down[row - c + n] = true;
            place(board, row + 1, file, up, down);
            file[c] = up[row + c] = down[row - c + n] = false;
            board[row][c] = '.';
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        vector<bool> file(n), up(2 * n - 1), down(2 * n - 1);
        place(board, 0, file, up, down);
        return boards;
    }
};
