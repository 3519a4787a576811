#include <iostream>
#include <vector>
using namespace std;
int main() {
    int n, m;
    cin >> n >> m;
    vector<int> far(n * m, -1), todo;
    for (int i = 0; i < n * m; i++) {
        char cell;
        cin >> cell;
        if (cell == '1') todo.push_back(i), far[i] = 0;
    }
    for (size_t head = 0; head < todo.size(); head++) {
        int i = todo[head];
        auto reach = [&](int j) { if (far[j] < 0) far[j] = far[i] + 1, todo.push_back(j); };
        if (i % m) reach(i - 1);
        if ((i + 1) % m) reach(i + 1);
        if (i >= m) reach(i - m);
        if (i + m < n * m) reach(i + m);
    }
    for (int i = 0; i < n * m; i++) cout << far[i] << ((i + 1) % m ? " " : " \n");
}
