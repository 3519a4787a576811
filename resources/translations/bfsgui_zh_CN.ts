<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Tricky case {number}</source>
        <translation>针对性测试点 {number}</translation>
    </message>
    <message>
        <source>Random case {number}</source>
        <translation>随机测试点 {number}</translation>
    </message>
    <message>
        <source>The cow is behind</source>
        <translation>牛在身后</translation>
    </message>
    <message>
        <source>Past the cow and back</source>
        <translation>先越过牛再退回</translation>
    </message>
    <message>
        <source>Both ends of the range</source>
        <translation>范围的两端</translation>
    </message>
    <message>
        <source>The top of the range</source>
        <translation>范围的上限</translation>
    </message>
    <message>
        <source>Only four directions seem to be tried. Diagonal neighbours count too.</source>
        <translation>似乎只试了四个方向。斜着相邻也算相邻。</translation>
    </message>
    <message>
        <source>Diagonal neighbours seem to be tried, but only the four sides count.</source>
        <translation>似乎试了斜的方向，但只有上下左右才算相邻。</translation>
    </message>
    <message>
        <source>The visited table seems to know only the cell. It needs the rest of the state too, as one more index.</source>
        <translation>访问标记似乎只记了格子。状态的其余部分也要记，给数组再加一维。</translation>
    </message>
    <message>
        <source>Arriving at the same time as the danger seems to be allowed. It must be strictly earlier.</source>
        <translation>似乎允许和危险同时到达。必须严格早于它。</translation>
    </message>
    <message>
        <source>The first cost found for a state seems to be kept. Where costs differ, the cheapest must be taken first.</source>
        <translation>似乎保留了第一次得到的代价。各步代价不同时，必须先取代价最小的状态。</translation>
    </message>
    <message>
        <source>Each edge seems to be added one way only. Add it at both its ends.</source>
        <translation>每条边似乎只加了一个方向。两端都要加。</translation>
    </message>
    <message>
        <source>Each edge seems to be added both ways, but here edges go one way.</source>
        <translation>每条边似乎加了两个方向，但这道题的边是有向的。</translation>
    </message>
    <message>
        <source>Each answer is one too few: it counts moves, and this problem asks for one more.</source>
        <translation>每个答案都少 1：程序数的是步数，而这道题要再加 1。</translation>
    </message>
    <message>
        <source>Trap {number}</source>
        <translation>易错点 {number}</translation>
    </message>
    <message>
        <source>The same case twice</source>
        <translation>同一组数据出现两次</translation>
    </message>
    <message>
        <source>The most cases</source>
        <translation>组数最多</translation>
    </message>
    <message>
        <source>one step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>one step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>doubling</source>
        <translation>翻倍</translation>
    </message>
    <message>
        <source>Even a tiny input takes too long, so some loop never ends. Is every state marked, and popped?</source>
        <translation>连很小的输入也超时，说明有死循环。每个状态都标记了、都出队了吗？</translation>
    </message>
    <message>
        <source>Only large inputs take too long. Look for states that are visited twice, or a search that is repeated.</source>
        <translation>只有大的输入超时。看看有没有重复访问的状态，或者重复做的搜索。</translation>
    </message>
    <message>
        <source>Even a tiny input takes too much memory: an array is too large, or the queue grows without end.</source>
        <translation>连很小的输入也内存超限：数组太大，或者队列无限增长。</translation>
    </message>
    <message>
        <source>Only large inputs take too much memory. Look for states that are queued twice, or that each carry a route.</source>
        <translation>只有大的输入内存超限。看看有没有重复入队的状态，或者每个状态都带着整条路径。</translation>
    </message>
    <message>
        <source>Even a tiny input gives endless output, so a loop that prints never ends.</source>
        <translation>连很小的输入也输出不停，说明负责输出的循环停不下来。</translation>
    </message>
    <message>
        <source>{slip} This one is never made: {move}.</source>
        <translation>{slip}程序从不这样走：{move}。</translation>
    </message>
    <message>
        <source>A telling case</source>
        <translation>用于区分的测试点</translation>
    </message>
    <message>
        <source>Small example</source>
        <translation>小例子</translation>
    </message>
    <message>
        <source>Start on the goal</source>
        <translation>起点就是终点</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>只需一步</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>A formula, and no search</source>
        <translation>套公式，不搜索</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>贪心</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>深度优先</translation>
    </message>
    <message>
        <source>Only some of the moves</source>
        <translation>只走部分方向</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>第 {line} 行：{cause}</translation>
    </message>
    <message>
        <source>{name} is already there.</source>
        <translation>{name} 已存在。</translation>
    </message>
    <message>
        <source>Any moves that solve the board are right, so the judge needs a checker.</source>
        <translation>任何能还原的走法都正确，所以评测机需要 Special Judge。</translation>
    </message>
    <message>
        <source>Any shortest route is right and each .out file holds one, so the judge needs a checker.</source>
        <translation>任何一条最短路都算对，而每个 .out 文件只写了一条，所以评测时需要 Special Judge。</translation>
    </message>
    <message>
        <source>Any spacing is right. Turn on the judge&apos;s special judge, with the checker.cpp among the tests.</source>
        <translation>空格数量不限。请开启 Special Judge，并使用测试点里附带的 checker.cpp。</translation>
    </message>
    <message>
        <source>Your board</source>
        <translation>你的棋盘</translation>
    </message>
    <message>
        <source>A set has from 1 to {limit:,} tests.</source>
        <translation>一套可以有 1 到 {limit:,} 个测试点。</translation>
    </message>
    <message>
        <source>{name} is a folder.</source>
        <translation>{name} 是文件夹。</translation>
    </message>
    <message>
        <source>Cannot write {name}: {cause}</source>
        <translation>无法写入 {name}：{cause}</translation>
    </message>
    <message>
        <source>{n} file(s) of an earlier set would have joined this one, and went to {name}.</source>
        <translation>上一套测试点还剩 {n} 个文件，为免混入这一套，已移到 {name}。</translation>
    </message>
    <message>
        <source>One cell</source>
        <translation>只有一格</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>只有一行</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>只有一列</translation>
    </message>
    <message>
        <source>Two by two</source>
        <translation>两行两列</translation>
    </message>
    <message>
        <source>Tall board</source>
        <translation>行多列少</translation>
    </message>
    <message>
        <source>Wide board</source>
        <translation>行少列多</translation>
    </message>
    <message>
        <source>Open board</source>
        <translation>没有障碍</translation>
    </message>
    <message>
        <source>From the far corner</source>
        <translation>从对角出发</translation>
    </message>
    <message>
        <source>Start in the middle</source>
        <translation>从中间出发</translation>
    </message>
    <message>
        <source>No exit</source>
        <translation>没有出口</translation>
    </message>
    <message>
        <source>An exit behind an exit</source>
        <translation>出口后面还有出口</translation>
    </message>
    <message>
        <source>Winding route</source>
        <translation>曲折的路线</translation>
    </message>
    <message>
        <source>The widest board</source>
        <translation>列数最多</translation>
    </message>
    <message>
        <source>The tallest board</source>
        <translation>行数最多</translation>
    </message>
    <message>
        <source>The largest board</source>
        <translation>最大的棋盘</translation>
    </message>
    <message>
        <source>The largest maze</source>
        <translation>最大的迷宫</translation>
    </message>
    <message>
        <source>Edges added both ways</source>
        <translation>把边加成双向</translation>
    </message>
    <message>
        <source>Edges added one way</source>
        <translation>只加单向边</translation>
    </message>
    <message>
        <source>Very many routes</source>
        <translation>极多的路径</translation>
    </message>
    <message>
        <source>The longest route</source>
        <translation>最长的路线</translation>
    </message>
    <message>
        <source>The most starts and goals</source>
        <translation>起点和终点最多</translation>
    </message>
    <message>
        <source>Choose a judge&apos;s problem first: a plain board has no judge.</source>
        <translation>请先选择一道题目：普通棋盘没有评测规则。</translation>
    </message>
    <message>
        <source>The values are right, the layout is not. Line {line} should be “{expected}”, and is “{actual}”.</source>
        <translation>数值正确，格式不对。第 {line} 行应为“{expected}”，实际是“{actual}”。</translation>
    </message>
    <message>
        <source>Case {case}: {difference}</source>
        <translation>第 {case} 组：{difference}</translation>
    </message>
    <message>
        <source>Some copies of this problem want each number left-aligned in width {width}.</source>
        <translation>这道题的某些版本要求每个数左对齐、占 {width} 格。</translation>
    </message>
    <message>
        <source>The answer is followed by more output: “{extra}”.</source>
        <translation>答案后面还有多余的输出：“{extra}”。</translation>
    </message>
    <message>
        <source>Expected {n} number(s), but found {found}.</source>
        <translation>应有 {n} 个数，实际有 {found} 个。</translation>
    </message>
    <message>
        <source>{n} wrong number(s). At {place}, expected {expected} but found {actual}.</source>
        <translation>有 {n} 个数不对。{place}应为 {expected}，实际为 {actual}。</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>正在编译</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>正在测试</translation>
    </message>
    <message>
        <source>Watching the indexes</source>
        <translation>正在检查下标</translation>
    </message>
    <message>
        <source>Shrinking the failing input</source>
        <translation>正在缩小出错的输入</translation>
    </message>
    <message>
        <source>Looking for the cause</source>
        <translation>正在查找原因</translation>
    </message>
    <message>
        <source>Watching the program</source>
        <translation>正在观察程序</translation>
    </message>
    <message>
        <source>Slowest case: {seconds:.2f} s of {limit:g} s ({name}). Peak memory: {used:.0f} MB of {most} MB.</source>
        <translation>最慢的测试点：{seconds:.2f} 秒，限制 {limit:g} 秒（{name}）。内存峰值：{used:.0f} MB，限制 {most} MB。</translation>
    </message>
    <message>
        <source>The time limit must be more than 0 seconds.</source>
        <translation>时间限制必须大于 0 秒。</translation>
    </message>
    <message>
        <source>The program does not compile.</source>
        <translation>程序无法通过编译。</translation>
    </message>
    <message>
        <source>This judge&apos;s own limits are not known, so usual ones were taken.</source>
        <translation>没有查到这道题的时间和内存限制，按常见的限制评测。</translation>
    </message>
    <message>
        <source>The right program does not compile. {cause}</source>
        <translation>正确的程序编译不通过。{cause}</translation>
    </message>
    <message>
        <source>The judge would not give your board, so it does not count. {breach} On it: {outcome}</source>
        <translation>评测机不会给出你这样的棋盘，所以它不计入结果。{breach}在它上面：{outcome}</translation>
    </message>
    <message>
        <source>The right program failed on every input. Is this its problem?</source>
        <translation>正确的程序在所有输入上都出错了。它是这道题的吗？</translation>
    </message>
    <message>
        <source>No difference in {n} case(s)</source>
        <translation>{n} 个测试点中未发现差异</translation>
    </message>
    <message>
        <source>All {n} answer(s) were right, but the judge may still refuse the program.</source>
        <translation>{n} 个答案全部正确，但评测机仍可能判错。</translation>
    </message>
    <message>
        <source>The output is the same whatever the input.</source>
        <translation>不管输入是什么，输出都一样。</translation>
    </message>
    <message>
        <source>Tried first</source>
        <translation>上次出错的输入</translation>
    </message>
    <message>
        <source>The page&apos;s sample</source>
        <translation>题面的样例</translation>
    </message>
    <message>
        <source>The judge gives at most {n} case(s) in one input.</source>
        <translation>原题的一个输入最多有 {n} 组数据。</translation>
    </message>
    <message>
        <source>a position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>the number of rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>the number of columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>the number of starts</source>
        <translation>起点数</translation>
    </message>
    <message>
        <source>the number of goals</source>
        <translation>终点数</translation>
    </message>
    <message>
        <source>from {low} to {high:,}</source>
        <translation>{low} 到 {high:,}</translation>
    </message>
    <message>
        <source>On the judge, {what} is {span}; here it is {found:,}.</source>
        <translation>原题的{what}为 {span}，这里是 {found:,}。</translation>
    </message>
    <message>
        <source>The judge promises a wall all round the board.</source>
        <translation>原题保证四周都是墙。</translation>
    </message>
    <message>
        <source>The judge promises that the start is not the goal.</source>
        <translation>原题保证起点和终点不同。</translation>
    </message>
    <message>
        <source>Shortest routes on a grid</source>
        <translation>网格最短路</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>连通块（洪水填充）</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Jugs</source>
        <translation>倒水</translation>
    </message>
    <message>
        <source>Strings and puzzles</source>
        <translation>字符串与拼图</translation>
    </message>
    <message>
        <source>Grids with state</source>
        <translation>带状态的网格</translation>
    </message>
    <message>
        <source>Grids with time</source>
        <translation>随时间变化的网格</translation>
    </message>
    <message>
        <source>Costs, and the deque</source>
        <translation>带权搜索与双端队列</translation>
    </message>
    <message>
        <source>A judge&apos;s format has its own symbols and moves.</source>
        <translation>评测题的格式有自己的符号和走法。</translation>
    </message>
    <message>
        <source>The judge promises that the goal can be reached.</source>
        <translation>原题保证有解。</translation>
    </message>
    <message>
        <source>The judge promises that there is only one shortest route.</source>
        <translation>原题保证最短路唯一。</translation>
    </message>
    <message>
        <source>The blank in each place</source>
        <translation>空格在各个位置</translation>
    </message>
    <message>
        <source>The hardest board</source>
        <translation>最难的局面</translation>
    </message>
    <message>
        <source>The route is a shortest one, but not the alphabetically first: step {step} should be {letter}.</source>
        <translation>这是一条最短路，但字典序不是最小：第 {step} 步应为 {letter}。</translation>
    </message>
    <message>
        <source>The route has {n} move(s), but its length is given as {found}.</source>
        <translation>路线有 {n} 步，输出的长度却是 {found}。</translation>
    </message>
    <message>
        <source>The route does not begin at the start.</source>
        <translation>路线不是从起点开始的。</translation>
    </message>
    <message>
        <source>Step {step} is not one of the moves.</source>
        <translation>第 {step} 步不是合法的走法。</translation>
    </message>
    <message>
        <source>Step {step} cannot be made: {reason}.</source>
        <translation>第 {step} 步走不了：{reason}。</translation>
    </message>
    <message>
        <source>Step {step} is on no shortest route.</source>
        <translation>第 {step} 步不在任何一条最短路上。</translation>
    </message>
    <message>
        <source>The goal cannot be reached, but the output gives a route.</source>
        <translation>终点无法到达，输出却给出了路线。</translation>
    </message>
    <message>
        <source>The moves do not end at the goal.</source>
        <translation>这些步骤没有走到终点。</translation>
    </message>
    <message>
        <source>The route stops {n} move(s) short of the goal.</source>
        <translation>路线在离终点还有 {n} 步时就结束了。</translation>
    </message>
    <message>
        <source>Cannot run {name}: {cause}</source>
        <translation>无法运行 {name}：{cause}</translation>
    </message>
    <message>
        <source>Shrunk case</source>
        <translation>缩小后的测试点</translation>
    </message>
    <message>
        <source>Rows and columns seem to be swapped.</source>
        <translation>行和列似乎弄反了。</translation>
    </message>
    <message>
        <source>Rows or columns seem to be off by one: check the bounds, and what counts from 0 and from 1.</source>
        <translation>行或列似乎差了 1：请检查边界，以及下标从 0 还是从 1 开始。</translation>
    </message>
    <message>
        <source>A move seems to be missing or wrong: check each one, and each dx, dy pair.</source>
        <translation>似乎漏写或写错了一种走法：请逐一检查走法和每一对 dx、dy。</translation>
    </message>
    <message>
        <source>The start does not seem to be marked as visited.</source>
        <translation>起点似乎没有标记为已访问。</translation>
    </message>
    <message>
        <source>The right answer is there, among other output. Is debug output left in?</source>
        <translation>正确答案混在其他输出里。调试输出是不是没删？</translation>
    </message>
    <message>
        <source>The search seems to walk on through an exit, where a walk ends.</source>
        <translation>搜索似乎穿过了出口，而走到出口就该停下。</translation>
    </message>
    <message>
        <source>Each answer is one too many: it seems to count the places on the route, not the moves.</source>
        <translation>每个答案都多了 1：似乎数的是经过的位置，而不是步数。</translation>
    </message>
    <message>
        <source>A case is right alone but wrong after another: something is not reset between cases.</source>
        <translation>这组数据单独运行是对的，跟在别的数据后面就错了：多组数据之间没有清空。</translation>
    </message>
    <message>
        <source>What cannot be reached should be printed as -1.</source>
        <translation>无法到达时应输出 -1。</translation>
    </message>
    <message>
        <source>The search seems to aim at another goal than this problem&apos;s.</source>
        <translation>搜索的目标似乎不是这道题的目标状态。</translation>
    </message>
    <message>
        <source>The route is printed from the goal back to the start. Reverse it.</source>
        <translation>路径是从终点倒着输出的，请反转。</translation>
    </message>
    <message>
        <source>The values run together. Print a space or a line end after each.</source>
        <translation>数值连在了一起。每个数后面要输出空格或换行。</translation>
    </message>
    <message>
        <source>Print the same spaces and line ends as the expected output: this judge compares lines.</source>
        <translation>空格和换行要与正确输出一致：这道题是逐行比较的。</translation>
    </message>
    <message>
        <source>It fails only when the start is the goal, where no move is needed.</source>
        <translation>只在起点就是终点、一步也不用走的时候出错。</translation>
    </message>
    <message>
        <source>The program does not read its input. Read the board from standard input, and delete the copy in the source.</source>
        <translation>程序没有读入数据。请从标准输入读入棋盘，并删掉写在源码里的那份。</translation>
    </message>
    <message>
        <source>The blank seems to wrap round the edge, from the end of one row to the next.</source>
        <translation>空格似乎越过了边界，从一行的末尾绕到了下一行。</translation>
    </message>
    <message>
        <source>A long search runs past the end of an array: it is too small, or a bound is not tested.</source>
        <translation>搜索范围较大时数组越界：数组开小了，或者没有判断边界。</translation>
    </message>
    <message>
        <source>This does not look like a program in C++, C, Python or Java.</source>
        <translation>这不像是 C++、C、Python 或 Java 程序。</translation>
    </message>
    <message>
        <source>{name} is not a .cpp, .c, .py or .java file or an executable.</source>
        <translation>{name} 不是 .cpp、.c、.py、.java 文件，也不是可执行文件。</translation>
    </message>
    <message>
        <source>Install Python 3 from python.org.</source>
        <translation>请从 python.org 安装 Python 3。</translation>
    </message>
    <message>
        <source>Install a JDK, such as Eclipse Temurin.</source>
        <translation>请安装 JDK，例如 Eclipse Temurin。</translation>
    </message>
    <message>
        <source>Install Red Panda C++, Dev-C++ or MinGW-w64.</source>
        <translation>请安装小熊猫 C++、Dev-C++ 或 MinGW-w64。</translation>
    </message>
    <message>
        <source>Run “xcode-select --install” in Terminal.</source>
        <translation>请在终端里运行“xcode-select --install”。</translation>
    </message>
    <message>
        <source>Install the package g++, on Debian and Ubuntu with “sudo apt install g++”.</source>
        <translation>请安装 g++，在 Debian 和 Ubuntu 上可以运行“sudo apt install g++”。</translation>
    </message>
    <message>
        <source>Nothing was found to run {language} with. {advice}</source>
        <translation>没有找到能运行 {language} 的工具。{advice}</translation>
    </message>
    <message>
        <source>Inputs on which the right program failed were skipped.</source>
        <translation>正确的程序出错的输入已跳过。</translation>
    </message>
    <message>
        <source>The program printed nothing.</source>
        <translation>程序没有输出。</translation>
    </message>
    <message>
        <source>The program did not end within {limit:g} s.</source>
        <translation>程序没有在 {limit:g} 秒内结束。</translation>
    </message>
    <message>
        <source>The program wanted over {limit} MB.</source>
        <translation>程序使用的内存超过了 {limit} MB。</translation>
    </message>
    <message>
        <source>The program printed over {limit} MB.</source>
        <translation>程序的输出超过了 {limit} MB。</translation>
    </message>
    <message>
        <source>The two programs differ: “{expected}” from the right one, and “{actual}” from yours.</source>
        <translation>两个程序的输出不同：正确的程序是“{expected}”，你的是“{actual}”。</translation>
    </message>
    <message>
        <source>The program crashed with {signal}.</source>
        <translation>程序崩溃：{signal}。</translation>
    </message>
    <message>
        <source>The program ended with status {status}, not 0.</source>
        <translation>程序的返回值是 {status}，而不是 0。</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>答案正确</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>有风险</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>答案错误</translation>
    </message>
    <message>
        <source>Time limit exceeded</source>
        <translation>时间超限</translation>
    </message>
    <message>
        <source>Memory limit exceeded</source>
        <translation>内存超限</translation>
    </message>
    <message>
        <source>Output limit exceeded</source>
        <translation>输出超限</translation>
    </message>
    <message>
        <source>Runtime error</source>
        <translation>运行错误</translation>
    </message>
    <message>
        <source>Compile error</source>
        <translation>编译错误</translation>
    </message>
    <message>
        <source>The output is right.</source>
        <translation>输出正确。</translation>
    </message>
    <message>
        <source>Expected an empty line, but found “{actual}”.</source>
        <translation>应为空行，实际为“{actual}”。</translation>
    </message>
    <message>
        <source>Expected “{expected}”, but there is no output for it.</source>
        <translation>应为“{expected}”，但没有对应的输出。</translation>
    </message>
    <message>
        <source>Expected “{expected}”, but found “{actual}”.</source>
        <translation>应为“{expected}”，实际为“{actual}”。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>{sentence}</source>
        <translation>{sentence}</translation>
    </message>
    <message>
        <source>Slide {move}</source>
        <translation>把 {move}滑</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>已剪枝</translation>
    </message>
    <message>
        <source>{sign}, {n:,} times</source>
        <translation>{sign}，{n:,} 次</translation>
    </message>
    <message>
        <source>Fewest moves of +1, −1 and ×2 from {farmer} to {cow}: ____</source>
        <translation>每步 +1、−1 或 ×2，从 {farmer} 到 {cow} 最少 ____ 步</translation>
    </message>
    <message>
        <source>Fewest slides to the goal: ____</source>
        <translation>滑到目标最少 ____ 步</translation>
    </message>
    <message>
        <source>The way through</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Find the way from S to E.</source>
        <translation>找出从 S 到 E 的路。</translation>
    </message>
    <message>
        <source>Write the fewest moves in each cell.</source>
        <translation>在每个格子里写出最少步数。</translation>
    </message>
    <message>
        <source>Fewest jumps to the target: ____</source>
        <translation>马跳到终点最少 ____ 步</translation>
    </message>
    <message>
        <source>Fewest moves from S to E, in {n} directions: ____</source>
        <translation>可走 {n} 个方向，从 S 到 E 最少 ____ 步</translation>
    </message>
    <message>
        <source>{n:,} move(s)</source>
        <translation>{n:,} 步</translation>
    </message>
    <message>
        <source>{moves}, not proven shortest</source>
        <translation>{moves}，未证明最短</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Slide these tiles in turn: {tiles}</source>
        <translation>依次滑动这些数字块：{tiles}</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>This input can be read in more than one way.</source>
        <translation>这份输入有不止一种读法。</translation>
    </message>
    <message>
        <source>{problem} is not a problem that bfsgui knows.</source>
        <translation>bfsgui 还不认识 {problem} 这道题。</translation>
    </message>
    <message>
        <source>No problem that bfsgui knows prints “{output}” for this input.</source>
        <translation>bfsgui 认识的题目里，没有一道会对这个输入输出“{output}”。</translation>
    </message>
    <message>
        <source>This sample is of no problem that bfsgui knows. {cause}</source>
        <translation>这个样例不属于 bfsgui 认识的题目。{cause}</translation>
    </message>
    <message>
        <source>{cause} The nearest is {title}.</source>
        <translation>{cause}最接近的是{title}。</translation>
    </message>
    <message>
        <source>{cause} (Read as: {title}.)</source>
        <translation>{cause}（按“{title}”读取。）</translation>
    </message>
    <message>
        <source>“{text}” was taken for a note, and skipped.</source>
        <translation>“{text}”被当作说明，已跳过。</translation>
    </message>
    <message>
        <source>{n} line(s) of prose were skipped.</source>
        <translation>跳过了 {n} 行文字。</translation>
    </message>
    <message>
        <source>Of the samples, the first was read.</source>
        <translation>有多个样例，读的是第一个。</translation>
    </message>
    <message>
        <source>The sample output is not this problem&apos;s answer, and was skipped.</source>
        <translation>样例输出不是这道题的答案，已跳过。</translation>
    </message>
    <message>
        <source>There is no board in the input.</source>
        <translation>输入里没有棋盘。</translation>
    </message>
    <message>
        <source>It also has the layout of {title}.</source>
        <translation>它的格式也符合 {title}。</translation>
    </message>
    <message>
        <source>POJ 3278 Catch That Cow</source>
        <translation>POJ 3278 抓住那头牛</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Luogu P1588 Catch That Cow</source>
        <translation>洛谷 P1588 抓住那头牛</translation>
    </message>
    <message>
        <source>A newer bfsgui saved this, as document version {version}. This one reads up to version {known}.</source>
        <translation>这是较新的 bfsgui 保存的第 {version} 版文档，当前程序最高只能读第 {known} 版。</translation>
    </message>
    <message>
        <source>This bfsgui does not know the problem “{name}”. A newer one may.</source>
        <translation>这个版本的 bfsgui 不认识题目“{name}”，请试试新版本。</translation>
    </message>
    <message>
        <source>The document is damaged ({detail}).</source>
        <translation>文档已损坏（{detail}）。</translation>
    </message>
    <message>
        <source>Line {line}, column {column}: {cause}</source>
        <translation>第 {line} 行第 {column} 列：{cause}</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>国际象棋棋盘</translation>
    </message>
    <message>
        <source>The centre it never reaches</source>
        <translation>永远到不了的中心</translation>
    </message>
    <message>
        <source>Next door is four jumps away</source>
        <translation>斜对角要跳四步</translation>
    </message>
    <message>
        <source>Round a fence</source>
        <translation>绕过栅栏</translation>
    </message>
    <message>
        <source>A hobbled xiangqi horse</source>
        <translation>蹩了腿的象棋马</translation>
    </message>
    <message>
        <source>The judge&apos;s largest: 400 × 400</source>
        <translation>原题最大规模：400 × 400</translation>
    </message>
    <message>
        <source>Huge: 8192 × 8192</source>
        <translation>超大：8192 × 8192</translation>
    </message>
    <message>
        <source>A maze with loops</source>
        <translation>有环路的迷宫</translation>
    </message>
    <message>
        <source>Several exits, one behind another</source>
        <translation>多个出口，一个挡住另一个</translation>
    </message>
    <message>
        <source>A detour</source>
        <translation>绕远路</translation>
    </message>
    <message>
        <source>A perfect maze: 99 × 99</source>
        <translation>完美迷宫：99 × 99</translation>
    </message>
    <message>
        <source>Huge: 8191 × 8191</source>
        <translation>超大：8191 × 8191</translation>
    </message>
    <message>
        <source>From 5 to 17</source>
        <translation>从 5 到 17</translation>
    </message>
    <message>
        <source>Overshoot, then step back</source>
        <translation>先走过头，再退一步</translation>
    </message>
    <message>
        <source>The judge&apos;s largest: 1 to 100000</source>
        <translation>原题最大规模：1 到 100000</translation>
    </message>
    <message>
        <source>A batch of cases</source>
        <translation>多组数据</translation>
    </message>
    <message>
        <source>The whole line: 0 to 10,000,000</source>
        <translation>整条数轴：0 到 10,000,000</translation>
    </message>
    <message>
        <source>Twenty moves</source>
        <translation>二十步</translation>
    </message>
    <message>
        <source>Twenty moves to a spiral</source>
        <translation>二十步排成螺旋</translation>
    </message>
    <message>
        <source>Three moves</source>
        <translation>三步</translation>
    </message>
    <message>
        <source>The hardest: 31 moves</source>
        <translation>最难：31 步</translation>
    </message>
    <message>
        <source>Two tiles swapped: no solution</source>
        <translation>两块对调：无解</translation>
    </message>
    <message>
        <source>A goal of its own</source>
        <translation>自定目标</translation>
    </message>
    <message>
        <source>The fifteen-puzzle</source>
        <translation>十五数码</translation>
    </message>
    <message>
        <source>14 and 15 swapped: no solution</source>
        <translation>14 和 15 对调：无解</translation>
    </message>
    <message>
        <source>The file is over the limit of {limit} MB.</source>
        <translation>文件超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}</source>
        <translation>无法读取 {name}：{cause}</translation>
    </message>
    <message>
        <source>jumps like a knight</source>
        <translation>走“日”字</translation>
    </message>
    <message>
        <source>moves in four directions</source>
        <translation>走上下左右四个方向</translation>
    </message>
    <message>
        <source>Its piece {moves}.</source>
        <translation>棋子必须{moves}。</translation>
    </message>
    <message>
        <source>It has no walls or blocked squares.</source>
        <translation>不能有墙或障碍。</translation>
    </message>
    <message>
        <source>It has no rule for the horse&apos;s leg.</source>
        <translation>它没有蹩马腿的规则。</translation>
    </message>
    <message>
        <source>Its board is square.</source>
        <translation>棋盘必须是正方形。</translation>
    </message>
    <message>
        <source>Its board is {rows} × {cols}.</source>
        <translation>棋盘必须是 {rows} × {cols}。</translation>
    </message>
    <message>
        <source>An exit ends its walk.</source>
        <translation>它规定走到出口就停下。</translation>
    </message>
    <message>
        <source>Its walk goes on through an exit.</source>
        <translation>它允许穿过出口继续走。</translation>
    </message>
    <message>
        <source>Its start, exits and walls each need a cell of their own.</source>
        <translation>它的起点、出口和墙不能在同一格。</translation>
    </message>
    <message>
        <source>It starts in the top left corner, and nowhere else.</source>
        <translation>起点必须在左上角。</translation>
    </message>
    <message>
        <source>It has exactly one start.</source>
        <translation>必须恰好有一个起点。</translation>
    </message>
    <message>
        <source>It needs a start.</source>
        <translation>必须有起点。</translation>
    </message>
    <message>
        <source>It has no start.</source>
        <translation>不能有起点。</translation>
    </message>
    <message>
        <source>It ends in the bottom right corner, and nowhere else.</source>
        <translation>终点必须在右下角。</translation>
    </message>
    <message>
        <source>It has exactly one goal.</source>
        <translation>必须恰好有一个终点。</translation>
    </message>
    <message>
        <source>It needs a goal.</source>
        <translation>必须有终点。</translation>
    </message>
    <message>
        <source>It has no goal.</source>
        <translation>不能有终点。</translation>
    </message>
    <message>
        <source>Luogu P1443 Knight&apos;s Traversal</source>
        <translation>洛谷 P1443 马的遍历</translation>
    </message>
    <message>
        <source>AcWing 188 The Knightly Cow</source>
        <translation>AcWing 188 武士风度的牛</translation>
    </message>
    <message>
        <source>Picture of a maze</source>
        <translation>迷宫图片</translation>
    </message>
    <message>
        <source>This kind of picture cannot be read. Save it as PNG or JPEG, or paste a screenshot.</source>
        <translation>无法读取这种图片。请另存为 PNG 或 JPEG，或粘贴截图。</translation>
    </message>
    <message>
        <source>This file is neither text nor a PNG, JPEG, WebP, BMP or GIF picture.</source>
        <translation>这个文件既不是文本，也不是 PNG、JPEG、WebP、BMP 或 GIF 图片。</translation>
    </message>
    <message>
        <source>Nowcoder NC50041 Kotori and the Maze</source>
        <translation>牛客 NC50041 kotori 和迷宫</translation>
    </message>
    <message>
        <source>AcWing 844 Walk the Maze</source>
        <translation>AcWing 844 走迷宫</translation>
    </message>
    <message>
        <source>Lanqiao Cup: Maze</source>
        <translation>蓝桥杯 迷宫</translation>
    </message>
    <message>
        <source>AcWing 1076 Maze Problem</source>
        <translation>AcWing 1076 迷宫问题</translation>
    </message>
    <message>
        <source>POJ 3984 Maze Problem</source>
        <translation>POJ 3984 迷宫问题</translation>
    </message>
    <message>
        <source>Luogu P1746 Leaving Zhongshan Road</source>
        <translation>洛谷 P1746 离开中山路</translation>
    </message>
    <message>
        <source>AtCoder ABC007 C Breadth-First Search</source>
        <translation>AtCoder ABC007 C 宽度优先搜索</translation>
    </message>
    <message>
        <source>CSES 1193 Labyrinth</source>
        <translation>CSES 1193 迷宫（Labyrinth）</translation>
    </message>
    <message>
        <source>AcWing 173 Matrix Distance</source>
        <translation>AcWing 173 矩阵距离</translation>
    </message>
    <message>
        <source>Luogu P1332 Scarlet Vanguard</source>
        <translation>洛谷 P1332 血色先锋队</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving AI 地图</translation>
    </message>
    <message>
        <source>Expected the lines “type”, “height”, “width” and “map”.</source>
        <translation>应有“type”“height”“width”和“map”这几行。</translation>
    </message>
    <message>
        <source>Expected a bucket, a map, its size, two cells and a length.</source>
        <translation>应依次为分组、地图、地图大小、两个格子和长度。</translation>
    </message>
    <message>
        <source>The map is {rows} × {cols}.</source>
        <translation>地图是 {rows} × {cols}。</translation>
    </message>
    <message>
        <source>The map {name} must lie beside this file.</source>
        <translation>地图 {name} 必须和这个文件放在一起。</translation>
    </message>
    <message>
        <source>{name}: {cause}</source>
        <translation>{name}：{cause}</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, WebP, BMP or GIF picture, or it is damaged.</source>
        <translation>这不是 PNG、JPEG、WebP、BMP 或 GIF 图片，或者已损坏。</translation>
    </message>
    <message>
        <source>There is not enough memory to open this picture.</source>
        <translation>内存不足，无法打开这张图片。</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>图片已损坏或不完整。</translation>
    </message>
    <message>
        <source>The picture is too large: it may have at most {limit} pixels.</source>
        <translation>图片太大：最多只能有 {limit} 个像素。</translation>
    </message>
    <message>
        <source>The picture, or the part of it that was chosen, is too small to hold a maze.</source>
        <translation>图片或选中的部分太小，放不下迷宫。</translation>
    </message>
    <message>
        <source>A picture may be at most {limit} pixels wide or high.</source>
        <translation>图片的宽和高都不能超过 {limit} 像素。</translation>
    </message>
    <message>
        <source>No maze was found in the picture.</source>
        <translation>图片里没有找到迷宫。</translation>
    </message>
    <message>
        <source>one maze</source>
        <translation>一个迷宫</translation>
    </message>
    <message>
        <source>several mazes</source>
        <translation>多个迷宫</translation>
    </message>
    <message>
        <source>Maze as rows of characters</source>
        <translation>字符迷宫</translation>
    </message>
    <message>
        <source>This line seems to allow diagonal moves or jumps.</source>
        <translation>这一行似乎是说可以斜着走或跳着走。</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>This line stands among the rows, and is not one.</source>
        <translation>这一行夹在迷宫的行之间，却不是迷宫的一行。</translation>
    </message>
    <message>
        <source>The empty line above may part two mazes, or lie within one. Take it out, or mark each start.</source>
        <translation>上面的空行可能分开两个迷宫，也可能在一个迷宫中间。请删掉它，或标出每个起点。</translation>
    </message>
    <message>
        <source>Empty lines</source>
        <translation>空行</translation>
    </message>
    <message>
        <source>The empty lines between the rows were skipped.</source>
        <translation>行与行之间的空行已跳过。</translation>
    </message>
    <message>
        <source>The text holds {n} mazes.</source>
        <translation>文本里有 {n} 个迷宫。</translation>
    </message>
    <message>
        <source>This symbol fills the border, but may be the floor of an open board.</source>
        <translation>这个符号占满了边框，但也可能是没有外墙的棋盘的通路。</translation>
    </message>
    <message>
        <source>This list does not say where its rows end.</source>
        <translation>这个列表没有说明每行在哪里结束。</translation>
    </message>
    <message>
        <source>The number {number} above the maze was skipped.</source>
        <translation>迷宫上方的数字 {number} 已跳过。</translation>
    </message>
    <message>
        <source>The size line gives the columns first.</source>
        <translation>尺寸行先写列数。</translation>
    </message>
    <message>
        <source>These numbers are not the maze&apos;s size, or its size and its two ends.</source>
        <translation>这些数字既不是迷宫的尺寸，也不是尺寸加起点和终点。</translation>
    </message>
    <message>
        <source>The size line says {rows} × {cols}, but the rows below it are {found_rows} × {found_cols}.</source>
        <translation>第一行写的是 {rows} × {cols}，下面的内容却是 {found_rows} × {found_cols}。</translation>
    </message>
    <message>
        <source>Beside a border of another digit, 1 may be wall or floor.</source>
        <translation>边框是另一个数字时，1 可能是墙，也可能是通路。</translation>
    </message>
    <message>
        <source>Here 1 seems to be the floor and 0 the wall, though usually it is the other way round.</source>
        <translation>这里似乎 1 是通路、0 是墙，而通常正好相反。</translation>
    </message>
    <message>
        <source>Expected one character a cell, but found “{found}”.</source>
        <translation>每格应为一个字符，实际为“{found}”。</translation>
    </message>
    <message>
        <source>A row of empty cells is floor.</source>
        <translation>全是空单元格的行是通路。</translation>
    </message>
    <message>
        <source>The first line&apos;s indent is not the others&apos;, and was made so.</source>
        <translation>第一行的缩进与其他行不同，已对齐。</translation>
    </message>
    <message>
        <source>Every other column is a space that only parts the cells.</source>
        <translation>每隔一列的空格只是分隔符。</translation>
    </message>
    <message>
        <source>“{found}” is not a tile or the blank.</source>
        <translation>“{found}”既不是数字块，也不是空格。</translation>
    </message>
    <message>
        <source>The input ends too soon: the tiles are missing.</source>
        <translation>输入不完整：缺少数字块。</translation>
    </message>
    <message>
        <source>The blank is missing. Type it as 0 or x.</source>
        <translation>少了空格，请用 0 或 x 表示。</translation>
    </message>
    <message>
        <source>The goal is {goal}.</source>
        <translation>目标是 {goal}。</translation>
    </message>
    <message>
        <source>Expected nine tiles with the blank “{blank}”.</source>
        <translation>应有九块，空格写作“{blank}”。</translation>
    </message>
    <message>
        <source>Expected {n} tiles, the blank included, but found {found}.</source>
        <translation>连同空格应有 {n} 块，实际有 {found} 块。</translation>
    </message>
    <message>
        <source>Its goal is always {goal}.</source>
        <translation>它的目标固定为 {goal}。</translation>
    </message>
    <message>
        <source>Luogu P1379 Eight Puzzle</source>
        <translation>洛谷 P1379 八数码难题</translation>
    </message>
    <message>
        <source>AcWing 845 Eight Puzzle</source>
        <translation>AcWing 845 八数码</translation>
    </message>
    <message>
        <source>AcWing 179 Eight Puzzle, with the moves</source>
        <translation>AcWing 179 八数码（输出步骤）</translation>
    </message>
    <message>
        <source>POJ 1077 Eight</source>
        <translation>POJ 1077 八数码</translation>
    </message>
    <message>
        <source>HDU 1043 Eight</source>
        <translation>HDU 1043 八数码</translation>
    </message>
    <message>
        <source>Lanqiao Cup: Rearranging Nine Squares</source>
        <translation>蓝桥杯 九宫重排</translation>
    </message>
    <message>
        <source>LeetCode 773 Sliding Puzzle</source>
        <translation>LeetCode 773 滑动谜题</translation>
    </message>
    <message>
        <source>“{found}” is more than was expected.</source>
        <translation>“{found}”是多余的内容。</translation>
    </message>
    <message>
        <source>This names a {end}, which this format has no place for.</source>
        <translation>这里指定了{end}，但这种格式里没有它的位置。</translation>
    </message>
    <message>
        <source>Expected {n} number(s) on this line, but found {found}.</source>
        <translation>这一行应有 {n} 个数，实际有 {found} 个。</translation>
    </message>
    <message>
        <source>Expected a whole number, but found “{found}”.</source>
        <translation>应为整数，实际为“{found}”。</translation>
    </message>
    <message>
        <source>The input ends too soon: a number is missing.</source>
        <translation>输入不完整：缺少一个数。</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Write this number without a sign.</source>
        <translation>这个数不要带正负号。</translation>
    </message>
    <message>
        <source>The count must be at least 1.</source>
        <translation>数量至少为 1。</translation>
    </message>
    <message>
        <source>{what} must be from {low} to {high:,}, not {found}.</source>
        <translation>{what}必须在 {low} 到 {high:,} 之间，实际为 {found}。</translation>
    </message>
    <message>
        <source>The row</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>The column</source>
        <translation>列号</translation>
    </message>
    <message>
        <source>The input ends too soon: the rows are missing.</source>
        <translation>输入不完整：缺少棋盘的各行。</translation>
    </message>
    <message>
        <source>Expected spaces between cells.</source>
        <translation>格子之间应有空格。</translation>
    </message>
    <message>
        <source>Expected no spaces here.</source>
        <translation>这里不应有空格。</translation>
    </message>
    <message>
        <source>Expected {n} cell(s) in this row, but found {found}.</source>
        <translation>这一行应有 {n} 格，实际有 {found} 格。</translation>
    </message>
    <message>
        <source>Expected {n} row(s), but found {found}.</source>
        <translation>应有 {n} 行，实际有 {found} 行。</translation>
    </message>
    <message>
        <source>The board has no “{symbol}”.</source>
        <translation>棋盘上没有“{symbol}”。</translation>
    </message>
    <message>
        <source>This is a second “{symbol}”; there must be one.</source>
        <translation>这是第二个“{symbol}”，只能有一个。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>From the goal</source>
        <translation>距目标</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>剩余步数</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>“{found}” is not one of {allowed}</source>
        <translation>“{found}”不是这些字符之一：{allowed}</translation>
    </message>
    <message>
        <source>Sliding puzzle as rows of tiles</source>
        <translation>按行排列的数字华容道</translation>
    </message>
    <message>
        <source>This is a second goal.</source>
        <translation>这是第二个目标。</translation>
    </message>
    <message>
        <source>The second board is the goal of the first.</source>
        <translation>第二个局面是第一个的目标。</translation>
    </message>
    <message>
        <source>The goal and the board differ in size.</source>
        <translation>目标和局面的大小不同。</translation>
    </message>
    <message>
        <source>A file of several boards holds only one goal.</source>
        <translation>含多个局面的文件只能有一个目标。</translation>
    </message>
    <message>
        <source>This is too long for a row of tiles.</source>
        <translation>这一行对数字块来说太长了。</translation>
    </message>
    <message>
        <source>Expected tiles with different numbers.</source>
        <translation>各数字块的数字应互不相同。</translation>
    </message>
    <message>
        <source>This is too many rows of tiles.</source>
        <translation>数字块的行数太多。</translation>
    </message>
    <message>
        <source>The size line does not match the rows below it.</source>
        <translation>第一行的大小与下面的内容不符。</translation>
    </message>
    <message>
        <source>A puzzle has more than one row of tiles.</source>
        <translation>滑块拼图至少有两行。</translation>
    </message>
    <message>
        <source>A file of several boards holds only square ones.</source>
        <translation>一个文件里有多个局面时，它们必须是正方形。</translation>
    </message>
    <message>
        <source>Maze drawn with +--+ walls</source>
        <translation>用 +--+ 画的迷宫</translation>
    </message>
    <message>
        <source>Expected a corner, “+” or “o”.</source>
        <translation>这里应为墙角“+”或“o”。</translation>
    </message>
    <message>
        <source>The drawing has no whole room.</source>
        <translation>图中没有完整的房间。</translation>
    </message>
    <message>
        <source>“{found}” cannot stand here.</source>
        <translation>“{found}”不能出现在这里。</translation>
    </message>
    <message>
        <source>As in a micromouse maze, the route runs from the bottom left corner to the centre.</source>
        <translation>按电脑鼠迷宫的惯例，从左下角走到中心。</translation>
    </message>
    <message>
        <source>Its walls are thin: every other row and column is a line of rooms.</source>
        <translation>它的墙是细线：每隔一行、一列才是房间。</translation>
    </message>
    <message>
        <source>Running uncompiled, about 80 times slower. Install a C compiler, then install bfsgui again.</source>
        <translation>搜索内核未编译，速度约为正常的八十分之一。请安装 C 编译器后重新安装 bfsgui。</translation>
    </message>
    <message>
        <source>Positions go from 0 to {limit:,}.</source>
        <translation>位置的范围是 0 到 {limit:,}。</translation>
    </message>
    <message>
        <source>that is beyond twice the larger position</source>
        <translation>超出了较大位置的两倍</translation>
    </message>
    <message>
        <source>A board needs at least one row and one column.</source>
        <translation>棋盘至少要有一行一列。</translation>
    </message>
    <message>
        <source>second start</source>
        <translation>第二个起点</translation>
    </message>
    <message>
        <source>source</source>
        <translation>源点</translation>
    </message>
    <message>
        <source>meeting place</source>
        <translation>见面地点</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>刚出队</translation>
    </message>
    <message>
        <source>top</source>
        <translation>栈顶</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>栈底</translation>
    </message>
    <message>
        <source>front</source>
        <translation>队头</translation>
    </message>
    <message>
        <source>back</source>
        <translation>队尾</translation>
    </message>
    <message>
        <source>new</source>
        <translation>刚入队</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空格子</translation>
    </message>
    <message>
        <source>fresh orange</source>
        <translation>新鲜橘子</translation>
    </message>
    <message>
        <source>rotten orange</source>
        <translation>腐烂橘子</translation>
    </message>
    <message>
        <source>bare soil</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>land</source>
        <translation>陆地</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>船</translation>
    </message>
    <message>
        <source>oil</source>
        <translation>石油</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>冰淇淋</translation>
    </message>
    <message>
        <source>digit</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>wall between cells</source>
        <translation>格子之间的墙</translation>
    </message>
    <message>
        <source>query</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>refill</source>
        <translation>补给</translation>
    </message>
    <message>
        <source>key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>trap</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>power-up</source>
        <translation>无敌道具</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>正能量</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>负能量</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>meteor</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>rising wire</source>
        <translation>上斜导线</translation>
    </message>
    <message>
        <source>falling wire</source>
        <translation>下斜导线</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>{rows} × {cols} is over the limit of {limit:,} cells.</source>
        <translation>{rows} × {cols} 超过了 {limit:,} 格的上限。</translation>
    </message>
    <message>
        <source>A start or goal lies off the board.</source>
        <translation>有起点或终点在棋盘之外。</translation>
    </message>
    <message>
        <source>position {position}</source>
        <translation>位置 {position}</translation>
    </message>
    <message>
        <source>row {row}, column {col}</source>
        <translation>第 {row} 行第 {col} 列</translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation>回溯法</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim 算法</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>递归分割</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Random walls</source>
        <translation>随机障碍</translation>
    </message>
    <message>
        <source>These rules are not four directions, eight directions or the knight&apos;s jumps.</source>
        <translation>这些规则不是四方向、八方向或马的走法。</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>马的遍历</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Catch That Cow</source>
        <translation>抓住那头牛</translation>
    </message>
    <message>
        <source>Sliding puzzle</source>
        <translation>八数码·华容道</translation>
    </message>
    <message>
        <source>In a spiral</source>
        <translation>螺旋排列</translation>
    </message>
    <message>
        <source>In order, blank first</source>
        <translation>按顺序，空格在最前</translation>
    </message>
    <message>
        <source>A puzzle has from 2 to {limit} rows, and from 2 to {limit} columns.</source>
        <translation>行数应在 2 到 {limit} 之间，列数也应在 2 到 {limit} 之间。</translation>
    </message>
    <message>
        <source>{tile} is missing</source>
        <translation>缺少 {tile}</translation>
    </message>
    <message>
        <source>there is no blank</source>
        <translation>缺少空格</translation>
    </message>
    <message>
        <source>This puzzle has no tile {tile}, and {lack}.</source>
        <translation>这个大小没有数字块 {tile}，而且{lack}。</translation>
    </message>
    <message>
        <source>Tile {tile} is there twice, and {lack}.</source>
        <translation>数字块 {tile} 出现了两次，而且{lack}。</translation>
    </message>
    <message>
        <source>The blank is there twice, and {lack}.</source>
        <translation>空格出现了两次，而且{lack}。</translation>
    </message>
    <message>
        <source>{tile} {direction}</source>
        <translation>{tile} 向{direction}</translation>
    </message>
    <message>
        <source>The blank moves up, down, left and right.</source>
        <translation>空格只能上下左右移动。</translation>
    </message>
    <message>
        <source>Preparing the tables for {rows} × {cols}…</source>
        <translation>正在准备 {rows} × {cols} 的表…</translation>
    </message>
    <message>
        <source>Looking for a solution of {n} move(s)…</source>
        <translation>正在寻找 {n} 步的解…</translation>
    </message>
    <message>
        <source>Looking for a shorter solution…</source>
        <translation>正在寻找更短的解…</translation>
    </message>
    <message>
        <source>A {rows} × {cols} puzzle has {states:,} states. A complete search takes at most {limit} cells.</source>
        <translation>{rows} × {cols} 有 {states:,} 个状态。完整搜索最多支持 {limit} 格。</translation>
    </message>
    <message>
        <source>moving the blank {direction}</source>
        <translation>空格向{direction}</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>The Strange Lift</source>
        <translation>奇怪的电梯</translation>
    </message>
    <message>
        <source>On each floor the lift goes up or down by that floor&apos;s own number. A state is a floor, with at most two neighbours.</source>
        <translation>在每一层，电梯只能上或下这一层标的层数。一个状态是一层楼，最多有两个邻居。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>A floor</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>a floor&apos;s number</source>
        <translation>楼层上标的数</translation>
    </message>
    <message>
        <source>Snakes and Ladders</source>
        <translation>蛇梯棋</translation>
    </message>
    <message>
        <source>Choose each roll of the die, and follow at most one snake or ladder from where it lands. A state is the square on which a roll ends.</source>
        <translation>每次自选骰子的点数，落点有蛇或梯子就走一次，但不连走。一个状态是一次掷骰后停下的方格。</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方格数</translation>
    </message>
    <message>
        <source>the fewest rolls</source>
        <translation>最少掷骰次数</translation>
    </message>
    <message>
        <source>A square</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>roll {n}</source>
        <translation>掷 {n} 点</translation>
    </message>
    <message>
        <source>The judge puts no jump on the first or the last square.</source>
        <translation>原题的第一格和最后一格没有蛇或梯子。</translation>
    </message>
    <message>
        <source>Find the Multiple</source>
        <translation>找倍数</translation>
    </message>
    <message>
        <source>Find a multiple of n written with only 0 and 1. Start from 1 and append digits; a state is just the remainder, so there are only n of them.</source>
        <translation>找一个只由 0 和 1 组成的 n 的倍数。从 1 开始往后添数字；状态只需记余数，所以只有 n 个。</translation>
    </message>
    <message>
        <source>Modulus</source>
        <translation>模数</translation>
    </message>
    <message>
        <source>the smallest such multiple</source>
        <translation>最小的这样的倍数</translation>
    </message>
    <message>
        <source>append {n}</source>
        <translation>添 {n}</translation>
    </message>
    <message>
        <source>Setting the Watch</source>
        <translation>调手表</translation>
    </message>
    <message>
        <source>One button adds 1 and the other adds k, round a dial of n. A state is a reading; the answer is the depth of the search&apos;s last layer.</source>
        <translation>表盘一圈是 n，一个按钮加 1，另一个加 k。一个状态是一个读数；答案是搜索最后一层的深度。</translation>
    </message>
    <message>
        <source>Long step</source>
        <translation>大步长</translation>
    </message>
    <message>
        <source>presses for the hardest reading</source>
        <translation>最难调到的读数要按的次数</translation>
    </message>
    <message>
        <source>“{found}” will not do. {needs}</source>
        <translation>“{found}”不行。{needs}</translation>
    </message>
    <message>
        <source>The list has over {limit:,} words, which is the limit.</source>
        <translation>列表超过了 {limit:,} 个词的上限。</translation>
    </message>
    <message>
        <source>Each rule needs two strings: what it finds, and what it puts there.</source>
        <translation>每条规则需要两个字符串：被替换的和替换成的。</translation>
    </message>
    <message>
        <source>The judge gives short words, none listed twice, and a start that is not the goal.</source>
        <translation>评测数据中的单词较短、互不重复，且起点与终点不同。</translation>
    </message>
    <message>
        <source>Word Ladder</source>
        <translation>单词接龙</translation>
    </message>
    <message>
        <source>Change one letter at a time, always into a listed word. A state is a word. The answer counts the words of the chain, and is 0 if there is none.</source>
        <translation>每次改一个字母，改出的词必须在词表里。一个状态是一个单词。答案是接龙里的单词数，接不上就是 0。</translation>
    </message>
    <message>
        <source>Words are equally long, in at most 30 small letters.</source>
        <translation>单词要一样长，最多 30 个小写字母。</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词表</translation>
    </message>
    <message>
        <source>words in a shortest chain</source>
        <translation>最短接龙里的单词数</translation>
    </message>
    <message>
        <source>Genetic Mutation</source>
        <translation>最小基因变化</translation>
    </message>
    <message>
        <source>Change one letter of a gene at a time, always into one in the bank. A state is a gene, and the answer counts the changes.</source>
        <translation>每次改基因的一个字母，改出的基因必须在基因库里。一个状态是一个基因，答案是变化次数。</translation>
    </message>
    <message>
        <source>A gene is eight of A, C, G and T.</source>
        <translation>基因由 8 个 A、C、G、T 组成。</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>基因库</translation>
    </message>
    <message>
        <source>Prime Path</source>
        <translation>素数路径</translation>
    </message>
    <message>
        <source>Change one digit at a time, and stay among the four-digit primes. A state is a prime, and there are 1,061 of them.</source>
        <translation>每次改一位数字，结果必须仍是四位素数。一个状态是一个素数，一共有 1061 个。</translation>
    </message>
    <message>
        <source>It must be a prime of four digits.</source>
        <translation>必须是四位素数。</translation>
    </message>
    <message>
        <source>wheel {n} {way}</source>
        <translation>转盘 {n} {way}</translation>
    </message>
    <message>
        <source>Open the Lock</source>
        <translation>打开转盘锁</translation>
    </message>
    <message>
        <source>Turn four wheels from 0000 to the target, never showing a dead end. A state is the four digits, with eight neighbours.</source>
        <translation>把四个转盘从 0000 转到目标，途中不能出现死亡数字。一个状态是四位数字，有八个邻居。</translation>
    </message>
    <message>
        <source>It must be four digits.</source>
        <translation>必须是四位数字。</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死亡数字</translation>
    </message>
    <message>
        <source>The judge&apos;s target is no dead end.</source>
        <translation>原题的目标不是死亡数字。</translation>
    </message>
    <message>
        <source>Magic Squares</source>
        <translation>魔板</translation>
    </message>
    <message>
        <source>A swaps the rows, B moves the last column to the front, and C turns the middle four. A state is the eight numbers, read clockwise. Trying A, B and C in order gives the first route in the alphabet.</source>
        <translation>A 交换上下两行，B 把最后一列移到最前，C 旋转中间四格。一个状态是顺时针读出的八个数。按 A、B、C 的顺序尝试，得到的就是字典序最小的方案。</translation>
    </message>
    <message>
        <source>It must have each of 1 to 8 once.</source>
        <translation>1 到 8 必须各出现一次。</translation>
    </message>
    <message>
        <source>Frogs and Cups</source>
        <translation>青蛙跳杯子</translation>
    </message>
    <message>
        <source>A frog jumps into the empty cup from up to three places away. A state is the whole row, kept in a hash table.</source>
        <translation>青蛙可以从三格以内跳进空杯子。一个状态是整排杯子，存在哈希表里。</translation>
    </message>
    <message>
        <source>A row is one * among at most 29 of W and B, and both rows are equally long.</source>
        <translation>一排由一个 * 和最多 29 个 W、B 组成，两排要一样长。</translation>
    </message>
    <message>
        <source>The judge&apos;s rows differ, have the same frogs, and are at most 15 long.</source>
        <translation>原题的两排不相同、青蛙一样，长度不超过 15。</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>frog {n} to the {way}</source>
        <translation>{way}边第 {n} 只青蛙</translation>
    </message>
    <message>
        <source>Rewriting Strings</source>
        <translation>字串变换</translation>
    </message>
    <message>
        <source>Turn one string into another in at most ten steps, each of which applies a rule at one place. A state is a string. They multiply so fast that it pays to search from both ends.</source>
        <translation>在十步以内把一个字符串变成另一个，每步在一处应用一条规则。一个状态是一个字符串。状态增长很快，所以适合双向搜索。</translation>
    </message>
    <message>
        <source>A string has 1 to 100 ASCII characters, and no spaces.</source>
        <translation>字符串由 1 到 100 个 ASCII 字符组成，不含空格。</translation>
    </message>
    <message>
        <source>The judge&apos;s strings differ, and stay short and few.</source>
        <translation>原题的两个字符串不同，途中的字符串不长也不多。</translation>
    </message>
    <message>
        <source>up-left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>up-right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>down-left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>down-right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>{vertical} {rows}, {horizontal} {cols}</source>
        <translation>{vertical} {rows} {horizontal} {cols}</translation>
    </message>
    <message>
        <source>that is off the board</source>
        <translation>越界</translation>
    </message>
    <message>
        <source>this state has fewer neighbours</source>
        <translation>这个状态没有这么多邻居</translation>
    </message>
    <message>
        <source>next floor</source>
        <translation>下一层</translation>
    </message>
    <message>
        <source>previous floor</source>
        <translation>上一层</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>This board has over {limit:,} states, which is the limit.</source>
        <translation>这个棋盘的状态数超过了 {limit:,} 的上限。</translation>
    </message>
    <message>
        <source>that cell is {piece}</source>
        <translation>那一格是{piece}</translation>
    </message>
    <message>
        <source>that is a wall</source>
        <translation>那里是墙</translation>
    </message>
    <message>
        <source>the horse&apos;s leg is blocked</source>
        <translation>蹩马腿</translation>
    </message>
    <message>
        <source>pruned, since nothing below 0 helps</source>
        <translation>剪枝，走到 0 以下没有用</translation>
    </message>
    <message>
        <source>pruned, since +1 helps only before the cow</source>
        <translation>剪枝，+1 只在牛的前面有用</translation>
    </message>
    <message>
        <source>pruned, since doubling lands more than one past the cow</source>
        <translation>剪枝，翻倍后会越过牛不止一格</translation>
    </message>
    <message>
        <source>The queue begins with {n:,} start(s), at distance 0.</source>
        <translation>{n:,} 个起点先入队，距离为 0。</translation>
    </message>
    <message>
        <source>The queue is empty: all {n:,} state(s) in reach are visited, and no goal is among them.</source>
        <translation>队列已空：能到达的 {n:,} 个状态都访问过了，其中没有终点。</translation>
    </message>
    <message>
        <source>The goal is found, so the search stops.</source>
        <translation>找到终点，搜索结束。</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>队列已空。</translation>
    </message>
    <message>
        <source>{ending} The fewest moves to the goal: {distance:,}.</source>
        <translation>{ending}到终点最少 {distance:,} 步。</translation>
    </message>
    <message>
        <source>Layer {old:,} leaves the queue and finds layer {new:,}: {n:,} state(s).</source>
        <translation>第 {old:,} 层出队，找到第 {new:,} 层，共 {n:,} 个状态。</translation>
    </message>
    <message>
        <source>Take {state} from the queue. It is an exit, which ends the walk, so no neighbour is tried.</source>
        <translation>{state} 出队。它是出口，走到这里就停下，所以不再扩展。</translation>
    </message>
    <message>
        <source>Take {state} from the queue, at distance {distance:,}. It adds {n} new neighbour(s).</source>
        <translation>{state} 出队，距离为 {distance:,}。它让 {n} 个新状态入队。</translation>
    </message>
    <message>
        <source>Take {state} from the front of the queue. Its distance is {distance:,}.</source>
        <translation>队头的 {state} 出队，它的距离是 {distance:,}。</translation>
    </message>
    <message>
        <source>Try {move}: {reason}. Skip it.</source>
        <translation>尝试“{move}”：{reason}，跳过。</translation>
    </message>
    <message>
        <source>Try {move}: {state} has been seen already. Skip it.</source>
        <translation>尝试“{move}”：{state} 已经访问过，跳过。</translation>
    </message>
    <message>
        <source>Try {move}: {state} is new. It gets distance {distance:,} and joins the back of the queue.</source>
        <translation>尝试“{move}”：{state} 是新状态，距离记为 {distance:,}，从队尾入队。</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>出错了</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>错误报告</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>This is a fault in bfsgui. Your boards are still there.</source>
        <translation>这是 bfsgui 自身的错误。你的棋盘都还在。</translation>
    </message>
    <message>
        <source>Check my solution</source>
        <translation>检查我的程序</translation>
    </message>
    <message>
        <source>Test a program</source>
        <translation>对拍程序</translation>
    </message>
    <message>
        <source>Judge an output</source>
        <translation>评测输出</translation>
    </message>
    <message>
        <source>Tests for a class</source>
        <translation>生成测试点</translation>
    </message>
    <message>
        <source>Your output</source>
        <translation>你的输出</translation>
    </message>
    <message>
        <source>Paste what your program prints for the board on screen.</source>
        <translation>把你的程序对当前棋盘的输出粘贴到这里。</translation>
    </message>
    <message>
        <source>Copy the judge&apos;s input</source>
        <translation>复制题目输入</translation>
    </message>
    <message>
        <source>The board on screen belongs to another problem.</source>
        <translation>当前棋盘属于另一类问题。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Paste C++, C, Python or Java here, or choose a file.</source>
        <translation>把 C++、C、Python 或 Java 代码粘贴到这里，或者选择文件。</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>Back to the pasted program</source>
        <translation>回到粘贴的程序</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>各组数据</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>正确输出</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>编译信息</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>The program runs on your computer with your rights, so run only code that you trust.</source>
        <translation>程序会以你的权限在这台电脑上运行，请只运行你信任的代码。</translation>
    </message>
    <message>
        <source>Each run reads {name} again, so edit it where you like.</source>
        <translation>每次运行都会重新读取 {name}，可以直接在你的编辑器里修改。</translation>
    </message>
    <message>
        <source>The judge&apos;s time limit</source>
        <translation>原题的时间限制</translation>
    </message>
    <message>
        <source>Processor time for each case. Python and Java get five times the judge&apos;s.</source>
        <translation>每个测试点的 CPU 时间。Python 和 Java 是原题的五倍。</translation>
    </message>
    <message>
        <source>Watch my program</source>
        <translation>观察我的程序</translation>
    </message>
    <message>
        <source>Test cases</source>
        <translation>测试点</translation>
    </message>
    <message>
        <source>Another problem</source>
        <translation>其他题目</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>调整棋盘大小</translation>
    </message>
    <message>
        <source>Click a cell&apos;s side to put a wall there, or to take it away.</source>
        <translation>单击格子的边可以加墙或拆墙。</translation>
    </message>
    <message>
        <source>Drag to draw with the chosen piece, or from such a piece to erase.</source>
        <translation>拖动可以画选中的棋子，从这种棋子上拖动是擦除。</translation>
    </message>
    <message>
        <source>Drag a start or a goal to move it.</source>
        <translation>拖动起点或终点可以移动它。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>测试点</translation>
    </message>
    <message>
        <source>A smaller input may fail too: shrinking ran out of time.</source>
        <translation>缩小输入时用完了时间，可能还有更小的出错输入。</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试点数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Writes 1.in, 1.out, … from small to the largest, as Luogu and Hydro take them.</source>
        <translation>从小到大生成 1.in、1.out……可直接上传到洛谷和 Hydro。</translation>
    </message>
    <message>
        <source>Save as a zip…</source>
        <translation>保存为 zip…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>At 100%, the last tests reach the judge&apos;s limits.</source>
        <translation>100% 时，最后几个测试点达到原题的上限。</translation>
    </message>
    <message>
        <source>Remove my boards</source>
        <translation>移除我的棋盘</translation>
    </message>
    <message>
        <source>Save in a folder…</source>
        <translation>保存到文件夹…</translation>
    </message>
    <message>
        <source>Add my board</source>
        <translation>加入我的棋盘</translation>
    </message>
    <message>
        <source>No board of this problem is open.</source>
        <translation>没有打开这道题的棋盘。</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>{shortcut}: too slow on {n} of {count}</source>
        <translation>{shortcut}：{count} 个里超时 {n} 个</translation>
    </message>
    <message>
        <source>{shortcut}: fails {n} of {count}</source>
        <translation>{shortcut}：{count} 个里错 {n} 个</translation>
    </message>
    <message>
        <source>How wrong solutions would do:</source>
        <translation>错误做法的表现：</translation>
    </message>
    <message>
        <source>Zip archive</source>
        <translation>Zip 压缩包</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>已保存 {name}。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>This is over the {limit} MB that can be copied. Save it instead.</source>
        <translation>内容超过了可复制的 {limit} MB，请改为保存。</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>数轴</translation>
    </message>
    <message>
        <source>Position {place:,}</source>
        <translation>位置 {place:,}</translation>
    </message>
    <message>
        <source>distance {distance:,}</source>
        <translation>距离 {distance:,}</translation>
    </message>
    <message>
        <source>not reached before the cow</source>
        <translation>抓到牛之前没有搜到</translation>
    </message>
    <message>
        <source>Move the farmer</source>
        <translation>移动农夫</translation>
    </message>
    <message>
        <source>Move the cow</source>
        <translation>移动牛</translation>
    </message>
    <message>
        <source>Nothing below 0</source>
        <translation>不走到 0 以下</translation>
    </message>
    <message>
        <source>Below 0, −1 and ×2 lead further away, and +1 only comes back through 0, where the route has been.</source>
        <translation>在 0 以下，−1 和 ×2 只会越走越远，+1 只能回到已经走过的 0。</translation>
    </message>
    <message>
        <source>+1 only from x &lt; cow</source>
        <translation>仅当 x &lt; 牛 时 +1</translation>
    </message>
    <message>
        <source>Past the cow only −1 comes back, so a +1 there must be undone: two moves wasted.</source>
        <translation>越过牛之后只能靠 −1 回来，所以那里的 +1 必须再退掉，白走两步。</translation>
    </message>
    <message>
        <source>×2 only if 2x ≤ cow + 1</source>
        <translation>仅当 2x ≤ 牛 + 1 时 ×2</translation>
    </message>
    <message>
        <source>Landing two or more past the cow needs ×2, −1, −1. But −1, ×2 ends in the same place, one move sooner.</source>
        <translation>越过牛两格以上，就要 ×2、−1、−1。而 −1、×2 到达同一位置，还少一步。</translation>
    </message>
    <message>
        <source>Pruning</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>saves {n:,} position(s)</source>
        <translation>少搜 {n:,} 个位置</translation>
    </message>
    <message>
        <source>Farmer</source>
        <translation>农夫</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>牛</translation>
    </message>
    <message>
        <source>Type the farmer&apos;s position</source>
        <translation>输入农夫的位置</translation>
    </message>
    <message>
        <source>Type the cow&apos;s position</source>
        <translation>输入牛的位置</translation>
    </message>
    <message>
        <source>Watch it pour</source>
        <translation>看它倒水</translation>
    </message>
    <message>
        <source>wanted: {amount:g}</source>
        <translation>目标：{amount:g}</translation>
    </message>
    <message>
        <source>Pots</source>
        <translation>倒水问题</translation>
    </message>
    <message>
        <source>Fill, empty and pour two jugs until one holds the amount wanted. A state is the two amounts, with six neighbours.</source>
        <translation>装满、倒空或互相倒水，直到某个壶里恰好有目标水量。一个状态是两个壶的水量，有六个邻居。</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Sharing the Cola</source>
        <translation>非常可乐</translation>
    </message>
    <message>
        <source>Pour between a full bottle and two cups until two of the three hold half each. A state is the three amounts.</source>
        <translation>在一整瓶可乐和两个杯子之间互相倒，直到其中两个各有一半。一个状态是三个容器里的量。</translation>
    </message>
    <message>
        <source>The bottle must hold as much as the two cups.</source>
        <translation>瓶子的容量必须等于两个杯子之和。</translation>
    </message>
    <message>
        <source>Milk Pails</source>
        <translation>牛奶桶</translation>
    </message>
    <message>
        <source>In at most K moves, bring the sum of two pails as near to M as can be. A state is the two amounts, and the search stops after K layers.</source>
        <translation>最多操作 K 次，让两桶牛奶之和尽量接近 M。一个状态是两个桶里的量，搜完 K 层就停。</translation>
    </message>
    <message>
        <source>the least difference from the amount wanted</source>
        <translation>与目标的最小差距</translation>
    </message>
    <message>
        <source>wanted in all: {amount:g}</source>
        <translation>总量目标：{amount:g}</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>输入数字</translation>
    </message>
    <message>
        <source>Type the sizes</source>
        <translation>输入容量</translation>
    </message>
    <message>
        <source>Neither jug holds {wanted:g}.</source>
        <translation>两个壶都装不下 {wanted:g}。</translation>
    </message>
    <message>
        <source>The sizes are multiples of {common:,}, and so is every amount. {wanted:g} is not.</source>
        <translation>容量都是 {common:,} 的倍数，所以水量也是，而 {wanted:g} 不是。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Drag a jug&apos;s rim, or the line of the amount wanted. Space shows the next move.</source>
        <translation>拖动壶口或目标水量线。按空格显示下一步。</translation>
    </message>
    <message>
        <source>{n:,} state(s) visited</source>
        <translation>访问了 {n:,} 个状态</translation>
    </message>
    <message>
        <source>The walker cannot stand on the start.</source>
        <translation>起点上站不了。</translation>
    </message>
    <message>
        <source>The judge wants “{output}”.</source>
        <translation>评测机要求输出“{output}”。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>连通块</translation>
    </message>
    <message>
        <source>Type a position</source>
        <translation>输入位置</translation>
    </message>
    <message>
        <source>Drag the farmer or the cow. Scroll to zoom, and drag the line to pan.</source>
        <translation>拖动农夫或牛。滚轮缩放，拖动数轴平移。</translation>
    </message>
    <message>
        <source>from {farmer:,} to {cow:,}</source>
        <translation>从 {farmer:,} 到 {cow:,}</translation>
    </message>
    <message>
        <source>{n:,} position(s) visited</source>
        <translation>访问了 {n:,} 个位置</translation>
    </message>
    <message>
        <source>Pruning saved {n:,} of the {plain:,} positions that a search of 0 to {bound:,} visits.</source>
        <translation>在 0 到 {bound:,} 内搜索要访问 {plain:,} 个位置，剪枝省去了其中 {n:,} 个。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Cannot save {name}: {cause}</source>
        <translation>无法保存 {name}：{cause}</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>位置：</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>类型：</translation>
    </message>
    <message>
        <source>Which problem is this?</source>
        <translation>这是哪道题？</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习纸</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>当前这一步</translation>
    </message>
    <message>
        <source>Every board of the set</source>
        <translation>题组里的所有棋盘</translation>
    </message>
    <message>
        <source>Pack of worksheets</source>
        <translation>一套练习纸</translation>
    </message>
    <message>
        <source>Flip-book for a phone</source>
        <translation>手机翻页书</translation>
    </message>
    <message>
        <source>Animation of the search</source>
        <translation>搜索过程动画</translation>
    </message>
    <message>
        <source>Animation of the solution</source>
        <translation>解法动画</translation>
    </message>
    <message>
        <source>Spreadsheet of distances</source>
        <translation>距离表格</translation>
    </message>
    <message>
        <source>Spreadsheet of moves</source>
        <translation>步骤表格</translation>
    </message>
    <message>
        <source>Nothing was saved: the name must end in one of {suffixes}.</source>
        <translation>没有保存：文件名必须以 {suffixes} 之一结尾。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export or print</source>
        <translation>导出或打印</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Like this board</source>
        <translation>与当前棋盘相同</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>正在打印…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open {name}</source>
        <translation>打开 {name}</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>没有可粘贴的内容。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Read as a picture of a maze.</source>
        <translation>已按迷宫图片读取。</translation>
    </message>
    <message>
        <source>Adjust…</source>
        <translation>调整…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Read as…</source>
        <translation>读取为…</translation>
    </message>
    <message>
        <source>Paste or open a text first, and then choose how it is read.</source>
        <translation>请先粘贴或打开文本，再选择怎样读取。</translation>
    </message>
    <message>
        <source>Bring back an earlier board</source>
        <translation>找回以前的棋盘</translation>
    </message>
    <message>
        <source>Read as {title}.</source>
        <translation>已按“{title}”读取。</translation>
    </message>
    <message>
        <source>Read as {title}</source>
        <translation>读取为{title}</translation>
    </message>
    <message>
        <source>The board that results</source>
        <translation>读出的棋盘</translation>
    </message>
    <message>
        <source>Check how the text was read</source>
        <translation>核对文本的读法</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>各行</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>{n} more file(s) could not be read.</source>
        <translation>另有 {n} 个文件无法读取。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Check how the picture was read</source>
        <translation>检查图片的识别结果</translation>
    </message>
    <message>
        <source>Light is wall</source>
        <translation>浅色是墙</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Click sets the start</source>
        <translation>单击设置起点</translation>
    </message>
    <message>
        <source>Click sets the goal</source>
        <translation>单击设置终点</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Drag over the picture to crop it.</source>
        <translation>在图片上拖动可以裁剪。</translation>
    </message>
    <message>
        <source>Route on the picture</source>
        <translation>原图上的路线</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>bfsgui document</source>
        <translation>bfsgui 文档</translation>
    </message>
    <message>
        <source>{name} was changed elsewhere, and has been read again.</source>
        <translation>{name} 在别处被修改过，已重新读取。</translation>
    </message>
    <message>
        <source>{name} on disk is not what this board was opened from or saved as.</source>
        <translation>磁盘上的 {name} 与这个棋盘打开或保存时的内容不同。</translation>
    </message>
    <message>
        <source>Replace the file</source>
        <translation>覆盖文件</translation>
    </message>
    <message>
        <source>Take the file&apos;s board</source>
        <translation>改用文件里的棋盘</translation>
    </message>
    <message>
        <source>Save as judge input or text</source>
        <translation>另存为题目输入或文本</translation>
    </message>
    <message>
        <source>It holds one case, and not the whole batch.</source>
        <translation>它只能保存一组数据，不能保存全部。</translation>
    </message>
    <message>
        <source>{title} cannot hold all of this board.</source>
        <translation>“{title}”无法完整保存这个棋盘。</translation>
    </message>
    <message>
        <source>Save what it can hold</source>
        <translation>保存能保存的部分</translation>
    </message>
    <message>
        <source>Keep the window open</source>
        <translation>不关闭窗口</translation>
    </message>
    <message>
        <source>The window will close when the export is done.</source>
        <translation>导出完成后窗口会自动关闭。</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>要保存对 {name} 的修改吗？</translation>
    </message>
    <message>
        <source>A replaced board or a pasted program could not be kept. Undo brings a board back, to be saved.</source>
        <translation>有一个被替换的棋盘或粘贴的程序未能保留。可以用“撤销”找回棋盘再保存。</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>仍然关闭</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>通路</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Drag from one square to another for a snake or a ladder. Click a square to clear it.</source>
        <translation>从一格拖到另一格可以放蛇或梯子，单击方格可以清除。</translation>
    </message>
    <message>
        <source>Drag from one floor to another to set its number. With Shift, drag the start or the goal.</source>
        <translation>从一层拖到另一层可以设置它标的数。按住 Shift 可以拖动起点或终点。</translation>
    </message>
    <message>
        <source>Click a reading to make it the long step.</source>
        <translation>单击一个读数，把它设为大步长。</translation>
    </message>
    <message>
        <source>The numbers are remainders.</source>
        <translation>这些数是余数。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Thin walls, with the size in rooms</source>
        <translation>细墙（大小按房间数计）</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>Make it solvable</source>
        <translation>拆墙使其有解</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>换一个</translation>
    </message>
    <message>
        <source>Neighbour order</source>
        <translation>扩展顺序</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Of several shortest routes, the search finds the first in this order.</source>
        <translation>有多条最短路时，搜索找到的是按这个顺序最靠前的一条。</translation>
    </message>
    <message>
        <source>The route passes {n:,} of the {rows} × {cols} rooms.</source>
        <translation>路线经过 {rows} × {cols} 个房间中的 {n:,} 个。</translation>
    </message>
    <message>
        <source>Count the shortest routes</source>
        <translation>统计最短路条数</translation>
    </message>
    <message>
        <source>Copy the number of routes</source>
        <translation>复制最短路条数</translation>
    </message>
    <message>
        <source>Show every shortest route</source>
        <translation>显示所有最短路</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>对调</translation>
    </message>
    <message>
        <source>Looking for a way through…</source>
        <translation>正在寻找打通的办法…</translation>
    </message>
    <message>
        <source>Shortest routes</source>
        <translation>最短路</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>{count} shortest route(s)</source>
        <translation>共 {count} 条最短路</translation>
    </message>
    <message>
        <source>Even an empty board has no route.</source>
        <translation>即使清空障碍也无法到达。</translation>
    </message>
    <message>
        <source>Freeing {n:,} marked square(s) opens a route.</source>
        <translation>清除标出的 {n:,} 个障碍就能到达。</translation>
    </message>
    <message>
        <source>The fewest walls to remove: {n:,}, marked.</source>
        <translation>最少拆掉 {n:,} 堵墙就能到达，已标出。</translation>
    </message>
    <message>
        <source>No start</source>
        <translation>没有起点</translation>
    </message>
    <message>
        <source>Click a cell to put the start there.</source>
        <translation>单击一个格子，把起点放在那里。</translation>
    </message>
    <message>
        <source>The start is on a wall.</source>
        <translation>起点在墙上。</translation>
    </message>
    <message>
        <source>to the farthest cell; there is no goal</source>
        <translation>到最远的格子；没有设置终点</translation>
    </message>
    <message>
        <source>The knight can never reach {n:,} open square(s), marked ×.</source>
        <translation>有 {n:,} 个格子马无法到达，已用 × 标出。</translation>
    </message>
    <message>
        <source>The search is shut in after {n:,} cell(s), shown in colour.</source>
        <translation>搜索被困在着色的 {n:,} 个格子里。</translation>
    </message>
    <message>
        <source>to {cell}</source>
        <translation>到{cell}</translation>
    </message>
    <message>
        <source>to the nearest exit; {reached:,} of {n:,} exits can be reached</source>
        <translation>到最近的出口；{n:,} 个出口中有 {reached:,} 个可以到达</translation>
    </message>
    <message>
        <source>Solved on the picture&apos;s pixels</source>
        <translation>直接在图片的像素上求解</translation>
    </message>
    <message>
        <source>Click to put the start and the goal.</source>
        <translation>点击放置起点和终点。</translation>
    </message>
    <message>
        <source>The search is shut in where the colour ends.</source>
        <translation>搜索被困在着色的范围内。</translation>
    </message>
    <message>
        <source>Route found</source>
        <translation>找到路线</translation>
    </message>
    <message>
        <source>about {n:,} pixel(s) long</source>
        <translation>长约 {n:,} 像素</translation>
    </message>
    <message>
        <source>Row, column</source>
        <translation>行, 列</translation>
    </message>
    <message>
        <source>{n:,} cell(s) visited</source>
        <translation>访问了 {n:,} 个格子</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>修改规则</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>从左上角到右下角</translation>
    </message>
    <message>
        <source>Several exits, where an exit ends the walk</source>
        <translation>多个出口，走到出口就停下</translation>
    </message>
    <message>
        <source>Chess knight</source>
        <translation>国际象棋的马</translation>
    </message>
    <message>
        <source>Xiangqi horse, whose leg can be blocked</source>
        <translation>中国象棋的马（蹩马腿）</translation>
    </message>
    <message>
        <source>Four directions</source>
        <translation>四个方向</translation>
    </message>
    <message>
        <source>Eight directions</source>
        <translation>八个方向</translation>
    </message>
    <message>
        <source>Several starts</source>
        <translation>多个起点</translation>
    </message>
    <message>
        <source>An exit ends the walk</source>
        <translation>走到出口就停下</translation>
    </message>
    <message>
        <source>Neighbour order…</source>
        <translation>扩展顺序…</translation>
    </message>
    <message>
        <source>Count rows and columns from 1</source>
        <translation>行列从 1 开始编号</translation>
    </message>
    <message>
        <source>Count rows and columns from 0</source>
        <translation>行列从 0 开始编号</translation>
    </message>
    <message>
        <source>{n:,} cell(s) found</source>
        <translation>已发现 {n:,} 格</translation>
    </message>
    <message>
        <source>{score}; no route</source>
        <translation>{score}；无路可走</translation>
    </message>
    <message>
        <source>{score}; a route of {n:,} move(s), known at cell {needed:,}</source>
        <translation>{score}；发现第 {needed:,} 格时得到 {n:,} 步的路线</translation>
    </message>
    <message>
        <source>Parent arrows</source>
        <translation>前驱箭头</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不对比</translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation>深度优先搜索</translation>
    </message>
    <message>
        <source>Bidirectional BFS</source>
        <translation>双向 BFS</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Board size…</source>
        <translation>棋盘大小…</translation>
    </message>
    <message>
        <source>Another like the last</source>
        <translation>按上次的设置再来一个</translation>
    </message>
    <message>
        <source>Size, loops and seed…</source>
        <translation>大小、环路和随机种子…</translation>
    </message>
    <message>
        <source>Route on the picture…</source>
        <translation>原图上的路线…</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Thin walls</source>
        <translation>细墙</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Copy the board as text</source>
        <translation>把棋盘复制为文本</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>图形</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Drag from floor to draw, or from a wall to erase. Drag a piece to move it.</source>
        <translation>从空地拖动是画墙，从墙上拖动是擦除。拖动棋子可以移动它。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>拖动以擦除。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Drag from one end to the other. From a wall, it erases.</source>
        <translation>从一端拖到另一端。从墙上开始则是擦除。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>Drag from corner to corner. From a wall, it erases the area.</source>
        <translation>从一角拖到对角。从墙上开始则擦除整个区域。</translation>
    </message>
    <message>
        <source>Click a patch of floor or wall to turn it over.</source>
        <translation>单击一片空地或墙，把它整片反转。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Click to put the start there; Shift adds another.</source>
        <translation>单击放置起点；按住 Shift 可以再加一个。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Click to set or remove the target.</source>
        <translation>单击设置或取消终点。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Click to add or remove an exit.</source>
        <translation>单击添加或删除出口。</translation>
    </message>
    <message>
        <source>Drag the ends. The pen closes a leak, and the eraser opens a passage.</source>
        <translation>可以拖动起点和终点。画笔堵住漏洞，橡皮打开通道。</translation>
    </message>
    <message>
        <source>Click a line to put up or take down its wall. A step from room to room is two moves.</source>
        <translation>点击线条可以加墙或拆墙。从一个房间到相邻房间算两步。</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>改变大小</translation>
    </message>
    <message>
        <source>Draw walls</source>
        <translation>画墙</translation>
    </message>
    <message>
        <source>Erase walls</source>
        <translation>擦墙</translation>
    </message>
    <message>
        <source>Change the start</source>
        <translation>修改起点</translation>
    </message>
    <message>
        <source>Change the goal</source>
        <translation>修改目标</translation>
    </message>
    <message>
        <source>{nodes:,} nodes and {edges:,} edges are too many to draw.</source>
        <translation>{nodes:,} 个点、{edges:,} 条边，太多了，画不下。</translation>
    </message>
    <message>
        <source>Layer {layer:,}</source>
        <translation>第 {layer:,} 层</translation>
    </message>
    <message>
        <source>Region {number:,}</source>
        <translation>第 {number:,} 块</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>A workbench for breadth-first search.</source>
        <translation>宽度优先搜索工作台。</translation>
    </message>
    <message>
        <source>It is built on these works, under their licences.</source>
        <translation>它基于以下作品，并遵循各自的许可证。</translation>
    </message>
    <message>
        <source>About bfsgui</source>
        <translation>关于 bfsgui</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
    <message>
        <source>This could not be done, because of a fault in bfsgui.</source>
        <translation>bfsgui 自身出错，这项操作未能完成。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>逐层</translation>
    </message>
    <message>
        <source>By state</source>
        <translation>逐状态</translation>
    </message>
    <message>
        <source>By neighbour</source>
        <translation>逐方向</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Edit the board, and see the search at the same step</source>
        <translation>修改棋盘，并查看同一步的搜索</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>Copy the whole program</source>
        <translation>复制完整的程序</translation>
    </message>
    <message>
        <source>Queue: {found:,} found, {taken:,} taken</source>
        <translation>队列：已发现 {found:,} 个，已出队 {taken:,} 个</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>复制代码</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Click the board to jump to the moment that place was found.</source>
        <translation>单击棋盘，跳到该位置入队的那一刻。</translation>
    </message>
    <message>
        <source>Page Down and Page Up step.</source>
        <translation>Page Down 和 Page Up 单步。</translation>
    </message>
    <message>
        <source>Press H to show the answer.</source>
        <translation>按 H 显示答案。</translation>
    </message>
    <message>
        <source>Layer {layer:,} of {depth:,}</source>
        <translation>第 {layer:,} / {depth:,} 层</translation>
    </message>
    <message>
        <source>Step {step:,} of {steps:,}</source>
        <translation>第 {step:,} / {steps:,} 步</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Be the queue</source>
        <translation>我来当队列</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>悔一步</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>换一题</translation>
    </message>
    <message>
        <source>Click a waiting state to take it. Click a neighbour, or its move&apos;s button, to add it.</source>
        <translation>点击等待中的状态让它出队；点击邻居或对应走法的按钮让它入队。</translation>
    </message>
    <message>
        <source>Move with the buttons.</source>
        <translation>用按钮走。</translation>
    </message>
    <message>
        <source>Move with a click, the arrow keys or the buttons.</source>
        <translation>单击、按方向键或点按钮即可移动。</translation>
    </message>
    <message>
        <source>Move with a click or the buttons.</source>
        <translation>点击画面或按钮来走一步。</translation>
    </message>
    <message>
        <source>so far; the least is {fewest:,}</source>
        <translation>已花费；最少是 {fewest:,}</translation>
    </message>
    <message>
        <source>{n:,} taken</source>
        <translation>已出队 {n:,} 个</translation>
    </message>
    <message>
        <source>{n:,} found</source>
        <translation>已发现 {n:,} 个</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Solved in the fewest moves!</source>
        <translation>用最少的步数完成了！</translation>
    </message>
    <message>
        <source>Solved at the least cost!</source>
        <translation>用最小的代价完成了！</translation>
    </message>
    <message>
        <source>Solved, at {extra:,} more than the least cost.</source>
        <translation>完成了，比最小代价多 {extra:,}。</translation>
    </message>
    <message>
        <source>Solved, with {n:,} move(s) too many.</source>
        <translation>完成了，但多走了 {n:,} 步。</translation>
    </message>
    <message>
        <source>No route leads from here to a goal.</source>
        <translation>从这里无法到达终点。</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translation>提示：{move}</translation>
    </message>
    <message>
        <source>Good: that is a move on a shortest route from where you were.</source>
        <translation>很好：这一步在最短路上。</translation>
    </message>
    <message>
        <source>⚠ That move lost ground: the best route now costs {extra:,} more.</source>
        <translation>⚠ 这一步走亏了：最优路线的代价多了 {extra:,}。</translation>
    </message>
    <message>
        <source>⚠ That move lost ground: it costs {n} extra move(s).</source>
        <translation>⚠ 这一步绕远了：要多走 {n} 步。</translation>
    </message>
    <message>
        <source>made so far; the fewest is {fewest:,}</source>
        <translation>已走这么多；最少只需 {fewest:,} 步</translation>
    </message>
    <message>
        <source>made so far</source>
        <translation>已走这么多</translation>
    </message>
    <message>
        <source>How many cells are exactly two moves from the start?</source>
        <translation>离起点恰好两步的格子有几个？</translation>
    </message>
    <message>
        <source>Eight. BFS finds every cell at distance 1, then every cell at distance 2, and so on.</source>
        <translation>八个。BFS 先找到所有距离为 1 的格子，再找所有距离为 2 的，依此类推。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>分层</translation>
    </message>
    <message>
        <source>The queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>The start&apos;s two neighbours join the queue. Which leaves it first?</source>
        <translation>起点的两个邻居入队了。哪一个先出队？</translation>
    </message>
    <message>
        <source>The one to the right, which joined first. First in, first out is what keeps the layers in order.</source>
        <translation>右边那个，因为它先入队。先进先出，各层的顺序才不会乱。</translation>
    </message>
    <message>
        <source>A trap</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>The exit is three columns away. How many moves does it take?</source>
        <translation>出口只隔三列。要走几步？</translation>
    </message>
    <message>
        <source>Nine, and the first goes away from the exit. BFS never guesses, so a trap does not fool it.</source>
        <translation>九步，而且第一步背向出口。BFS 从不猜测，所以陷阱骗不了它。</translation>
    </message>
    <message>
        <source>Can the exit be reached? How does the search know when to give up?</source>
        <translation>能到达出口吗？搜索怎么知道该放弃了？</translation>
    </message>
    <message>
        <source>No. The queue runs empty after six cells, and the exit&apos;s distance is still −1.</source>
        <translation>不能。六个格子之后队列就空了，而出口的距离仍是 −1。</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>An exit ends the walk. How many of the four exits can be reached?</source>
        <translation>走到出口就停下。四个出口中能到达几个？</translation>
    </message>
    <message>
        <source>Three. The search never goes on from an exit, so the one at the top right stays hidden.</source>
        <translation>三个。搜索不会从出口继续扩展，所以右上角那个到不了。</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>马</translation>
    </message>
    <message>
        <source>How many jumps take the knight to the centre?</source>
        <translation>马跳几步能到中心？</translation>
    </message>
    <message>
        <source>None do. Every jump from the centre would leave the board, so no jump can land on it.</source>
        <translation>到不了。从中心出发的每一跳都会越界，所以也没有哪一跳能落在中心。</translation>
    </message>
    <message>
        <source>With +1, −1 and ×2, what is the fewest moves from 5 to 17?</source>
        <translation>用 +1、−1 和 ×2，从 5 到 17 最少几步？</translation>
    </message>
    <message>
        <source>Four: 5, 4, 8, 16, 17. A state need not be a cell. BFS only needs states and moves.</source>
        <translation>四步：5、4、8、16、17。状态不一定是格子，BFS 只需要状态和走法。</translation>
    </message>
    <message>
        <source>Inversions</source>
        <translation>逆序对</translation>
    </message>
    <message>
        <source>Only 7 and 8 are out of place. How many slides put them right?</source>
        <translation>只有 7 和 8 放反了。滑几步能复原？</translation>
    </message>
    <message>
        <source>None do. A slide changes the number of inversions by 0 or 2, so one inversion never becomes none.</source>
        <translation>无法复原。每滑一步，逆序对数只会改变 0 或 2，所以一个逆序对永远变不成零个。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Set of boards</source>
        <translation>题组</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save as judge input or text…</source>
        <translation>另存为题目输入或文本…</translation>
    </message>
    <message>
        <source>Reset to examples</source>
        <translation>恢复为示例</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Add this board to the set</source>
        <translation>把当前棋盘加入题组</translation>
    </message>
    <message>
        <source>Title and question…</source>
        <translation>标题和问题…</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>下一个棋盘</translation>
    </message>
    <message>
        <source>Previous board</source>
        <translation>上一个棋盘</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Delete the board</source>
        <translation>删除这个棋盘</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Question…</source>
        <translation>问题…</translation>
    </message>
    <message>
        <source>Earlier boards…</source>
        <translation>以前的棋盘…</translation>
    </message>
    <message>
        <source>Export or print…</source>
        <translation>导出或打印…</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Copy moves</source>
        <translation>复制步骤</translation>
    </message>
    <message>
        <source>Copy the judge&apos;s output</source>
        <translation>复制题目输出</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Checking a program</source>
        <translation>检查程序</translation>
    </message>
    <message>
        <source>More problems…</source>
        <translation>更多题目…</translation>
    </message>
    <message>
        <source>Close this tab</source>
        <translation>关闭此标签页</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation>演示模式</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Hide the answer</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>What is BFS</source>
        <translation>什么是 BFS</translation>
    </message>
    <message>
        <source>About this problem</source>
        <translation>关于这道题</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>鼠标和快捷键</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>开始课程</translation>
    </message>
    <message>
        <source>Test a program…</source>
        <translation>对拍程序…</translation>
    </message>
    <message>
        <source>Judge an output…</source>
        <translation>评测输出…</translation>
    </message>
    <message>
        <source>Tests for a class…</source>
        <translation>生成测试点…</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>检查(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Undo: {step}</source>
        <translation>撤销：{step}</translation>
    </message>
    <message>
        <source>Redo: {step}</source>
        <translation>重做：{step}</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>重新搜索</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Tile {tile}</source>
        <translation>数字块 {tile}</translation>
    </message>
    <message>
        <source>The blank</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>pos = row × {cols} + col</source>
        <translation>pos = 行 × {cols} + 列</translation>
    </message>
    <message>
        <source>Your own goal</source>
        <translation>自定目标</translation>
    </message>
    <message>
        <source>Type the tiles in reading order, with 0 or x for the blank.</source>
        <translation>从左到右、从上到下输入各数字块，空格用 0 或 x 表示。</translation>
    </message>
    <message>
        <source>Look for a shorter solution</source>
        <translation>寻找更短的解</translation>
    </message>
    <message>
        <source>Building tables…</source>
        <translation>正在建表…</translation>
    </message>
    <message>
        <source>Start again with {n:,} move(s)</source>
        <translation>改用 {n:,} 步的解，从头开始</translation>
    </message>
    <message>
        <source>Your moves end here</source>
        <translation>你的步骤到这里就结束了</translation>
    </message>
    <message>
        <source>Your move {step} is impossible</source>
        <translation>你的第 {step} 步不合法</translation>
    </message>
    <message>
        <source>Your move {step} is wasted</source>
        <translation>你的第 {step} 步绕远了</translation>
    </message>
    <message>
        <source>The starting board</source>
        <translation>初始局面</translation>
    </message>
    <message>
        <source>Check the tiles and the goal first. The board has {n} inversion(s) and the goal {goal}, and no slide turns odd into even.</source>
        <translation>请先核对局面和目标。当前有 {n} 个逆序对，目标有 {goal} 个。两者奇偶性不同，而滑动不会改变奇偶性，所以无解。</translation>
    </message>
    <message>
        <source>Check the tiles and the goal first. Inversions plus the blank&apos;s row make {n} + {row} on the board and {goal} + {goal_row} on the goal, and no slide turns odd into even.</source>
        <translation>请先核对局面和目标。逆序对数与空格行号之和：当前为 {n} + {row}，目标为 {goal} + {goal_row}。两者奇偶性不同，而滑动不会改变奇偶性，所以无解。</translation>
    </message>
    <message>
        <source>the fewest possible</source>
        <translation>已是最少步数</translation>
    </message>
    <message>
        <source>not proven shortest; no solution has fewer than {bound:,}</source>
        <translation>未证明最短；至少需要 {bound:,} 步</translation>
    </message>
    <message>
        <source>{n:,} board(s) visited</source>
        <translation>访问了 {n:,} 个局面</translation>
    </message>
    <message>
        <source>A puzzle of more than {limit} cells has too many boards to watch. Choose a smaller size.</source>
        <translation>超过 {limit} 格时局面太多，无法演示。请选择小一些的棋盘。</translation>
    </message>
    <message>
        <source>Arrange the tiles</source>
        <translation>摆放数字块</translation>
    </message>
    <message>
        <source>Watch it solve</source>
        <translation>自动演示</translation>
    </message>
    <message>
        <source>Clear the stored tables</source>
        <translation>清除已保存的表</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Add and move</source>
        <translation>添加和移动</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>连边</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Set people</source>
        <translation>设置人数</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>添加结点</translation>
    </message>
    <message>
        <source>Move a piece</source>
        <translation>移动棋子</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>摆放</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Click to add a node, and drag one to move it. With Shift, a drag joins two.</source>
        <translation>单击添加结点，拖动可以移动它。按住 Shift 拖动可以连边。</translation>
    </message>
    <message>
        <source>Drag from one node to another to add an edge, or to take it away.</source>
        <translation>从一个点拖到另一个点，可以加边或删边。</translation>
    </message>
    <message>
        <source>Click a node to delete it.</source>
        <translation>单击结点可以删除它。</translation>
    </message>
    <message>
        <source>Click a node to give it this many people.</source>
        <translation>单击结点，把它的人数设为这个数。</translation>
    </message>
    <message>
        <source>Tiles in reading order</source>
        <translation>按顺序排列的数字块</translation>
    </message>
    <message>
        <source>Type the tiles</source>
        <translation>输入局面</translation>
    </message>
    <message>
        <source>Scramble</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>随机打乱</translation>
    </message>
    <message>
        <source>To an exact distance…</source>
        <translation>打乱到指定步数…</translation>
    </message>
    <message>
        <source>One of the hardest</source>
        <translation>最难的局面之一</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>The board as it is now</source>
        <translation>当前局面</translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation>自定义…</translation>
    </message>
    <message>
        <source>Drag a tile to any place to swap it.</source>
        <translation>把数字块拖到任意位置即可交换。</translation>
    </message>
    <message>
        <source>Click a tile, or press an arrow key, to slide it. Space shows the next move.</source>
        <translation>单击数字块或按方向键来滑动。按空格显示下一步。</translation>
    </message>
    <message>
        <source>Goal: {name}</source>
        <translation>目标：{name}</translation>
    </message>
    <message>
        <source>In order, blank last</source>
        <translation>按顺序排列，空格在最后</translation>
    </message>
    <message>
        <source>Swap {first} and {second} to mend it</source>
        <translation>交换 {first} 和 {second} 使它有解</translation>
    </message>
    <message>
        <source>Move {position:,}</source>
        <translation>第 {position:,} 步</translation>
    </message>
    <message>
        <source>Move {position:,} of {length:,}</source>
        <translation>第 {position:,} / {length:,} 步</translation>
    </message>
    <message>
        <source>Goal (click to edit)</source>
        <translation>目标（单击修改）</translation>
    </message>
    <message>
        <source>Slide a tile</source>
        <translation>滑动数字块</translation>
    </message>
    <message>
        <source>Freed {size:.0f} MB. Tables are built again when needed.</source>
        <translation>已释放 {size:.0f} MB。需要时会重新建表。</translation>
    </message>
    <message>
        <source>Swap two tiles</source>
        <translation>交换两块</translation>
    </message>
    <message>
        <source>Moves from the goal</source>
        <translation>距目标的步数</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>States per layer</source>
        <translation>每层的状态数</translation>
    </message>
    <message>
        <source>Layer {layer:,}: {n:,} state(s)</source>
        <translation>第 {layer:,} 层：{n:,} 个状态</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>By technique</source>
        <translation>按方法</translation>
    </message>
    <message>
        <source>By list</source>
        <translation>按题单</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>No problem has this number or title.</source>
        <translation>没有这个题号或标题的题目。</translation>
    </message>
    <message>
        <source>Type a problem&apos;s number or title</source>
        <translation>输入题号或题名</translation>
    </message>
    <message>
        <source>This length is not proven shortest.</source>
        <translation>这个步数未证明最短。</translation>
    </message>
    <message>
        <source>This is a bfsgui document, not this problem&apos;s input. Paste it on the board instead.</source>
        <translation>这是 bfsgui 文档，不是本题的输入。请把它粘贴到棋盘上。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Copy the input</source>
        <translation>复制输入</translation>
    </message>
    <message>
        <source>Copy the output</source>
        <translation>复制输出</translation>
    </message>
    <message>
        <source>Change the board to fit</source>
        <translation>修改棋盘以符合题意</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>This problem&apos;s input cannot express the board.</source>
        <translation>这道题的输入格式无法表示当前棋盘。</translation>
    </message>
    <message>
        <source>Only the beginning is shown. Copy takes all of it.</source>
        <translation>只显示了开头部分。“复制”会复制全部内容。</translation>
    </message>
    <message>
        <source>Type the input</source>
        <translation>编辑输入</translation>
    </message>
    <message>
        <source>Choose the problem</source>
        <translation>选择题目</translation>
    </message>
    <message>
        <source>This problem&apos;s input cannot express the board. {cause}</source>
        <translation>本题的输入无法表示这个棋盘。{cause}</translation>
    </message>
    <message>
        <source>{right}, not {given}</source>
        <translation>应为 {right}，不是 {given}</translation>
    </message>
    <message>
        <source>{seconds:.1f} s</source>
        <translation>{seconds:.1f} 秒</translation>
    </message>
    <message>
        <source>{milliseconds:.{digits}f} ms</source>
        <translation>{milliseconds:.{digits}f} 毫秒</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Check my solution…</source>
        <translation>检查我的程序…</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>输入输出</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>A kept board could not be read. It is in {name}.</source>
        <translation>有一个保留的棋盘无法读取，它在 {name}。</translation>
    </message>
    <message>
        <source>Open them</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Move to Earlier boards</source>
        <translation>移到“以前的棋盘”</translation>
    </message>
    <message>
        <source>Boards from another window were kept too.</source>
        <translation>另一个窗口的棋盘也保留着。</translation>
    </message>
    <message>
        <source>New to breadth-first search?</source>
        <translation>第一次接触广度优先搜索？</translation>
    </message>
    <message>
        <source>Failing input</source>
        <translation>出错的输入</translation>
    </message>
    <message>
        <source>Watched input</source>
        <translation>观察的输入</translation>
    </message>
    <message>
        <source>Not yet: {state} still has a new neighbour to add.</source>
        <translation>还不行：{state}还有新的邻居没有入队。</translation>
    </message>
    <message>
        <source>First in, first out: {state} is not at the front of the queue.</source>
        <translation>先进先出：{state}不在队头。</translation>
    </message>
    <message>
        <source>Take a state from the queue first.</source>
        <translation>请先从队列里取出一个状态。</translation>
    </message>
    <message>
        <source>An exit ends the walk, so it adds nothing.</source>
        <translation>走到出口就结束了，所以它不加入任何状态。</translation>
    </message>
    <message>
        <source>No: {reason}.</source>
        <translation>不行：{reason}。</translation>
    </message>
    <message>
        <source>No: {state} has been found already.</source>
        <translation>不行：{state}已经发现过了。</translation>
    </message>
    <message>
        <source>It is new, but moves are tried in order, and {move} comes first.</source>
        <translation>它是新的，但走法要按顺序尝试，“{move}”在前。</translation>
    </message>
    <message>
        <source>That is not one move from {state}.</source>
        <translation>从{state}一步到不了那里。</translation>
    </message>
    <message>
        <source>The search is over, with {n} mistake(s).</source>
        <translation>搜索结束，共出错 {n} 次。</translation>
    </message>
    <message>
        <source>⚠ {sentence}</source>
        <translation>⚠ {sentence}</translation>
    </message>
    <message>
        <source>Click the state to take from the queue.</source>
        <translation>点击应当出队的状态。</translation>
    </message>
    <message>
        <source>Add each new neighbour of {state}, and then take the next.</source>
        <translation>把{state}的新邻居逐个入队，再取出下一个。</translation>
    </message>
    <message>
        <source>The export was cancelled, and nothing was written.</source>
        <translation>导出已取消，没有写入任何文件。</translation>
    </message>
    <message>
        <source>Boards cannot be kept for next time, so save what you need. {cause}</source>
        <translation>无法为下次保留棋盘，请自行保存需要的内容。{cause}</translation>
    </message>
    <message>
        <source>today, {clock}</source>
        <translation>今天 {clock}</translation>
    </message>
    <message>
        <source>yesterday, {clock}</source>
        <translation>昨天 {clock}</translation>
    </message>
    <message>
        <source>Earlier boards</source>
        <translation>以前的棋盘</translation>
    </message>
    <message>
        <source>Click one to bring it back. The board that it replaces is kept here too.</source>
        <translation>单击即可找回。被它替换的棋盘也会保留在这里。</translation>
    </message>
    <message>
        <source>Nothing yet. When a board or a program that you made is replaced, it is kept here.</source>
        <translation>还没有内容。你做的棋盘或程序被替换时，会保留在这里。</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>More problems</source>
        <translation>更多题目</translation>
    </message>
    <message>
        <source>Change the amount wanted</source>
        <translation>修改目标水量</translation>
    </message>
    <message>
        <source>Resize a jug</source>
        <translation>修改容量</translation>
    </message>
    <message>
        <source>Amounts</source>
        <translation>水量</translation>
    </message>
    <message>
        <source>Jug {jug}</source>
        <translation>壶 {jug}</translation>
    </message>
    <message>
        <source>Fill jug {jug}</source>
        <translation>装满壶 {jug}</translation>
    </message>
    <message>
        <source>Empty jug {jug}</source>
        <translation>倒空壶 {jug}</translation>
    </message>
    <message>
        <source>Pour {source} into {target}</source>
        <translation>壶 {source} 倒入壶 {target}</translation>
    </message>
    <message>
        <source>Jug {jug}: holds {size:,}</source>
        <translation>壶 {jug}：容量 {size:,}</translation>
    </message>
    <message>
        <source>title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>wrapping</source>
        <translation>包装</translation>
    </message>
    <message>
        <source>size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>sample output</source>
        <translation>样例输出</translation>
    </message>
    <message>
        <source>With walls and floor swapped, there is a route of {n:,} move(s).</source>
        <translation>把墙和通路对调后，有一条 {n:,} 步的路线。</translation>
    </message>
    <message>
        <source>from 0</source>
        <translation>从 0 开始</translation>
    </message>
    <message>
        <source>from 1</source>
        <translation>从 1 开始</translation>
    </message>
    <message>
        <source>Expected a row and a column.</source>
        <translation>这里应是行号和列号。</translation>
    </message>
    <message>
        <source>This is off the board, which has {rows} rows and {cols} columns.</source>
        <translation>这个位置在棋盘之外：棋盘有 {rows} 行 {cols} 列。</translation>
    </message>
    <message>
        <source>Counted from 0 or from 1, this is a wall, or is not where the board has its mark.</source>
        <translation>无论从 0 还是从 1 数，这个位置都是墙，或者与棋盘上的标记不符。</translation>
    </message>
    <message>
        <source>Rows and columns may count from 0 or from 1, and the answers differ.</source>
        <translation>行列可能从 0 数，也可能从 1 数，两种答案不同。</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>a column and then a row</source>
        <translation>先列后行</translation>
    </message>
    <message>
        <source>a row and then a column</source>
        <translation>先行后列</translation>
    </message>
    <message>
        <source>x may be the row or the column, and the answers differ.</source>
        <translation>x 可能是行，也可能是列，两种答案不同。</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>起点和终点</translation>
    </message>
    <message>
        <source>The ends are {order}, counted {origin}.</source>
        <translation>起点和终点{order}，编号{origin}。</translation>
    </message>
    <message>
        <source>This line seems to be about the ends, but cannot be read as them.</source>
        <translation>这一行似乎在说起点或终点，但读不出位置。</translation>
    </message>
    <message>
        <source>The gap in the outer wall is the goal.</source>
        <translation>外墙的缺口是终点。</translation>
    </message>
    <message>
        <source>The gap in the outer wall is the start.</source>
        <translation>外墙的缺口是起点。</translation>
    </message>
    <message>
        <source>The two gaps in the outer wall are the start and the goal.</source>
        <translation>外墙的两个缺口是起点和终点。</translation>
    </message>
    <message>
        <source>The route runs from the top left corner to the bottom right.</source>
        <translation>从左上角走到右下角。</translation>
    </message>
    <message>
        <source>This has too many different symbols to be a maze.</source>
        <translation>不同的符号太多，不像是迷宫。</translation>
    </message>
    <message>
        <source>“{symbol}” is {role}.</source>
        <translation>“{symbol}”是{role}。</translation>
    </message>
    <message>
        <source>“{symbol}” could be a wall, floor or an end.</source>
        <translation>“{symbol}”可能是墙、通路、起点或终点。</translation>
    </message>
    <message>
        <source>space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>“{symbol}” is {role}, as the text says.</source>
        <translation>按文中所说，“{symbol}”是{role}。</translation>
    </message>
    <message>
        <source>“{symbol}” stands only once, so it may be an end.</source>
        <translation>“{symbol}”只出现一次，可能是起点或终点。</translation>
    </message>
    <message>
        <source>a wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>The board can reach another usual goal: {goal}.</source>
        <translation>这个局面可以到达另一个常见目标：{goal}。</translation>
    </message>
    <message>
        <source>The route runs from the green mark to the red one.</source>
        <translation>从绿色标记走到红色标记。</translation>
    </message>
    <message>
        <source>The two coloured marks are the start and the goal.</source>
        <translation>两个彩色标记是起点和终点。</translation>
    </message>
    <message>
        <source>The ends are the gap in the outer wall and the coloured mark.</source>
        <translation>两端是外墙的缺口和彩色标记。</translation>
    </message>
    <message>
        <source>The route runs from the gap in the outer wall to the centre.</source>
        <translation>从外墙的缺口走到中心。</translation>
    </message>
    <message>
        <source>No route joins the ends, so a passage may have been read as a wall.</source>
        <translation>起点和终点之间没有路，可能有通道被当成了墙。</translation>
    </message>
    <message>
        <source>The route crosses something like a wall.</source>
        <translation>路线穿过了像墙的东西。</translation>
    </message>
    <message>
        <source>A faint wall, or a smudge, changes the route much.</source>
        <translation>有一道很淡的墙或污迹，对路线影响很大。</translation>
    </message>
    <message>
        <source>The two gaps are so close that they may not be the ends.</source>
        <translation>两个缺口靠得太近，可能不是起点和终点。</translation>
    </message>
    <message>
        <source>The light parts are the walls.</source>
        <translation>浅色部分是墙。</translation>
    </message>
    <message>
        <source>The maze was straightened.</source>
        <translation>迷宫已被摆正。</translation>
    </message>
    <message>
        <source>It has no regular grid, so it is solved on its pixels.</source>
        <translation>它没有规则的网格，所以在像素上求解。</translation>
    </message>
    <message>
        <source>At pixel {x}, {y}: {cause}</source>
        <translation>像素 {x}, {y} 处：{cause}</translation>
    </message>
    <message>
        <source>The walls may be the light parts of this picture.</source>
        <translation>这张图里的墙可能是浅色部分。</translation>
    </message>
    <message>
        <source>The maze is not a walled rectangle. Check its outline, start and goal.</source>
        <translation>迷宫不是有外墙的矩形。请核对它的轮廓、起点和终点。</translation>
    </message>
    <message>
        <source>A few cells are unclear in the picture.</source>
        <translation>图中有几个格子看不清。</translation>
    </message>
    <message>
        <source>The outer wall has {n} gap(s), not two, and no marks show the ends.</source>
        <translation>外墙有 {n} 个缺口而不是两个，也没有标出起点和终点。</translation>
    </message>
    <message>
        <source>This header belongs to a Visual Studio project. Delete the line.</source>
        <translation>这个头文件属于 Visual Studio 工程，请删掉这一行。</translation>
    </message>
    <message>
        <source>This header exists only on Windows. Delete the line, and what uses it.</source>
        <translation>这个头文件只有 Windows 才有。请删掉这一行和用到它的代码。</translation>
    </message>
    <message>
        <source>iostream.h is long gone. Write #include &lt;iostream&gt; and using namespace std;</source>
        <translation>iostream.h 早已废弃。请写 #include &lt;iostream&gt; 和 using namespace std;</translation>
    </message>
    <message>
        <source>Functions that end in _s exist only in Visual Studio. Write scanf, and drop any buffer size.</source>
        <translation>以 _s 结尾的函数只有 Visual Studio 才有。请写 scanf，并去掉缓冲区大小。</translation>
    </message>
    <message>
        <source>__int64 exists only on Windows. Write long long, and print it with %lld.</source>
        <translation>__int64 只有 Windows 才有。请写 long long，用 %lld 输出。</translation>
    </message>
    <message>
        <source>main must return int. Write int main().</source>
        <translation>main 必须返回 int。请写 int main()。</translation>
    </message>
    <message>
        <source>“{found}” is a full-width character. Type “{plain}”, with the input method in English.</source>
        <translation>“{found}”是全角字符。请把输入法切到英文，改成“{plain}”。</translation>
    </message>
    <message>
        <source>The library already has something called {name}. Give yours another name.</source>
        <translation>标准库里已经有 {name} 了，请换一个名字。</translation>
    </message>
    <message>
        <source>{name} needs #include &lt;{header}&gt;.</source>
        <translation>{name} 需要 #include &lt;{header}&gt;。</translation>
    </message>
    <message>
        <source>{name} needs std:: before it, or using namespace std; above it.</source>
        <translation>{name} 前面要加 std::，或者在上面写 using namespace std;</translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>An index is negative.</source>
        <translation>下标是负数。</translation>
    </message>
    <message>
        <source>An index is outside its array.</source>
        <translation>数组下标越界。</translation>
    </message>
    <message>
        <source>An index is outside its array. This compiler cannot say where.</source>
        <translation>数组下标越界。这个编译器无法指出位置。</translation>
    </message>
    <message>
        <source>This function can end without a return, or else some index is outside its array.</source>
        <translation>这个函数可能没有 return 就结束了，否则就是某个下标越界。</translation>
    </message>
    <message>
        <source>A function that should return a value ends without one. Add the return, or make it void.</source>
        <translation>有返回值的函数没有 return 就结束了。请补上 return，或者改成 void。</translation>
    </message>
    <message>
        <source>Something is taken from an empty queue or list.</source>
        <translation>从空的队列或列表里取了元素。</translation>
    </message>
    <message>
        <source>The recursion goes too deep, or a local array is too large.</source>
        <translation>递归太深，或者局部数组太大。</translation>
    </message>
    <message>
        <source>Memory is used after it has gone, as through a reference to what was popped.</source>
        <translation>用到了已经释放的内存，比如引用了已经出队的元素。</translation>
    </message>
    <message>
        <source>Memory outside the program is used, as by a wild index or a missing &amp; in scanf.</source>
        <translation>访问了不属于程序的内存，比如下标严重越界，或者 scanf 漏了 &amp;。</translation>
    </message>
    <message>
        <source>There is a division by zero.</source>
        <translation>除数为零。</translation>
    </message>
    <message>
        <source>More input is read than there is.</source>
        <translation>读入的数据比实际的多。</translation>
    </message>
    <message>
        <source>The input is not laid out as this line expects.</source>
        <translation>输入的格式和这一行代码的读法不符。</translation>
    </message>
    <message>
        <source>A key is looked up that is not there.</source>
        <translation>查找了不存在的键。</translation>
    </message>
    <message>
        <source>The array is indexed before the bounds are tested. Test them first.</source>
        <translation>先访问了数组，后判断边界。请先判断边界。</translation>
    </message>
    <message>
        <source>The newest state is taken first, as from a stack. A breadth-first search takes the oldest.</source>
        <translation>最新的状态最先取出，这是栈。广度优先搜索要先取最早的。</translation>
    </message>
    <message>
        <source>The front of the queue is read but never popped, so the loop never ends.</source>
        <translation>读了队头却没有出队，所以循环停不下来。</translation>
    </message>
    <message>
        <source>A state is marked when it is taken, so it joins the queue many times. Mark it when it is found.</source>
        <translation>状态在出队时才标记，所以会多次入队。请在入队时标记。</translation>
    </message>
    <message>
        <source>The number of rows stands where the number of columns should, or the other way round.</source>
        <translation>该用列数的地方用了行数，或者反过来。</translation>
    </message>
    <message>
        <source>This table is tested for -1, but is never filled with it.</source>
        <translation>这个数组用 -1 判断，却从没有初始化成 -1。</translation>
    </message>
    <message>
        <source>This memset does not fill the table with what it is tested for. It sets bytes, and needs the table&apos;s sizeof.</source>
        <translation>这个 memset 填的值和判断用的值不一致。它按字节赋值，长度要写整个数组的 sizeof。</translation>
    </message>
    <message>
        <source>The digits of a row have no spaces, so they are read as one number. Read them as characters.</source>
        <translation>一行数字之间没有空格，所以被当成了一个整数。请按字符读入。</translation>
    </message>
    <message>
        <source>Line ends and spaces are read as cells. Skip them, as “ %c” does.</source>
        <translation>换行和空格被当成了格子。请跳过它们，比如用“ %c”。</translation>
    </message>
    <message>
        <source>This judge uses the standard streams, not files. Remove this, or put it under #ifndef ONLINE_JUDGE.</source>
        <translation>这道题用标准输入输出，不用文件。请删掉这一句，或者放进 #ifndef ONLINE_JUDGE。</translation>
    </message>
    <message>
        <source>It took {seconds:.2f} s here, over the limit of {limit:g} s. Only a faster computer would pass it.</source>
        <translation>在这台电脑上用了 {seconds:.2f} 秒，超过了 {limit:g} 秒的限制。只有更快的评测机才能通过。</translation>
    </message>
    <message>
        <source>A problem like the sample</source>
        <translation>与样例同格式的题目</translation>
    </message>
    <message>
        <source>The sample is not one board of rows under a line with its size.</source>
        <translation>样例不是“一行大小，下面一张棋盘”的格式。</translation>
    </message>
    <message>
        <source>A search for each source or query</source>
        <translation>每个起点或询问各搜一次</translation>
    </message>
    <message>
        <source>Take the answers from this right program</source>
        <translation>用这个正确的程序给出答案</translation>
    </message>
    <message>
        <source>A right program</source>
        <translation>正确的程序</translation>
    </message>
    <message>
        <source>Sample input</source>
        <translation>样例输入</translation>
    </message>
    <message>
        <source>For a problem that is not in the list, paste its published solution.</source>
        <translation>如果列表里没有你的题目，请粘贴它的题解。</translation>
    </message>
    <message>
        <source>Paste the sample input of its grid, unless that is laid out as in the problem chosen above.</source>
        <translation>再粘贴这道网格题的样例输入；如果格式和上面选的题目相同，就不用了。</translation>
    </message>
    <message>
        <source>Your board does not fit this problem, so it is not run. {loss} Choose your problem above.</source>
        <translation>你的棋盘不符合这道题，所以不会测它。{loss}请在上面选择你的题目。</translation>
    </message>
    <message>
        <source>{asks}: {answer}</source>
        <translation>{asks}：{answer}</translation>
    </message>
    <message>
        <source>{name}. {asks}: ____</source>
        <translation>{name}。{asks}：____</translation>
    </message>
    <message>
        <source>the fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>The answer: {answer} ({asks}).</source>
        <translation>答案：{answer}（{asks}）。</translation>
    </message>
    <message>
        <source>Luogu</source>
        <translation>洛谷</translation>
    </message>
    <message>
        <source>YBT</source>
        <translation>一本通</translation>
    </message>
    <message>
        <source>Lanqiao Cup</source>
        <translation>蓝桥杯</translation>
    </message>
    <message>
        <source>{site}{number} {name}</source>
        <translation>{site}{number} {name}</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>个数</translation>
    </message>
    <message>
        <source>The input ends too soon: a word is missing.</source>
        <translation>输入提前结束了：少了一个字符串。</translation>
    </message>
    <message>
        <source>Expected {n} word(s) on this line.</source>
        <translation>这一行应该有 {n} 个字符串。</translation>
    </message>
    <message>
        <source>The arguments are over the limit of {limit} MB.</source>
        <translation>参数超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>Expected “{name} =”.</source>
        <translation>这里应该是“{name} =”。</translation>
    </message>
    <message>
        <source>This is not a number, a string or a list.</source>
        <translation>这不是数字、字符串或列表。</translation>
    </message>
    <message>
        <source>{name} must have the type {type}.</source>
        <translation>{name} 的类型必须是 {type}。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>结点</translation>
    </message>
    <message>
        <source>node {number}</source>
        <translation>结点 {number}</translation>
    </message>
    <message>
        <source>The number of nodes</source>
        <translation>结点数</translation>
    </message>
    <message>
        <source>A node</source>
        <translation>结点</translation>
    </message>
    <message>
        <source>the number of edges</source>
        <translation>边数</translation>
    </message>
    <message>
        <source>the number of nodes</source>
        <translation>结点数</translation>
    </message>
    <message>
        <source>The judge gives no loops and no repeated edges.</source>
        <translation>原题没有自环和重边。</translation>
    </message>
    <message>
        <source>Levels in a Graph</source>
        <translation>图中点的层次</translation>
    </message>
    <message>
        <source>Find the fewest edges from node 1 to node n, where each edge goes one way. A state is a node, and its neighbours are in its adjacency list.</source>
        <translation>在有向图里求从结点 1 到结点 n 最少经过几条边。一个状态是一个结点，它的邻居在邻接表里。</translation>
    </message>
    <message>
        <source>Message Route</source>
        <translation>消息路径</translation>
    </message>
    <message>
        <source>Print a shortest chain of computers from 1 to n. A state is a node; remember which node found each, and follow those back from n.</source>
        <translation>输出从计算机 1 到 n 的一条最短路径。一个状态是一个结点；记下每个点是谁发现的，再从 n 倒着走回去。</translation>
    </message>
    <message>
        <source>nodes on a shortest route</source>
        <translation>最短路径上的结点数</translation>
    </message>
    <message>
        <source>Counting Routes</source>
        <translation>最短路计数</translation>
    </message>
    <message>
        <source>Count the shortest routes from node 1 to every node, modulo 100003. A node&apos;s count is the sum of those of its neighbours in the layer before.</source>
        <translation>求结点 1 到每个点的最短路条数，对 100003 取模。一个点的条数等于它在上一层的邻居的条数之和。</translation>
    </message>
    <message>
        <source>shortest routes to the last node</source>
        <translation>到最后一个点的最短路条数</translation>
    </message>
    <message>
        <source>Placing the Hospital</source>
        <translation>医院设置</translation>
    </message>
    <message>
        <source>Put a hospital on the node of a tree to which all the people walk least. Search from each node, and add up population times distance; the best search is shown.</source>
        <translation>在树上选一个点建医院，使所有人走的总路程最小。从每个点各搜一次，累加人数乘距离；图中是最优的那一次。</translation>
    </message>
    <message>
        <source>the least total walk</source>
        <translation>最小的总路程</translation>
    </message>
    <message>
        <source>These links do not make one tree.</source>
        <translation>这些连接构不成一棵树。</translation>
    </message>
    <message>
        <source>The judge&apos;s root is node 1, and each node has 1 to 100,000 people.</source>
        <translation>原题的根是结点 1，每个点有 1 到 100000 人。</translation>
    </message>
    <message>
        <source>The Blockade</source>
        <translation>封锁阳光大学</translation>
    </message>
    <message>
        <source>Choose the fewest nodes so that every edge has exactly one chosen end. Flood each component in two alternating colours, and take its smaller side.</source>
        <translation>选最少的点，使每条边恰好有一端被选中。对每个连通块交替染两种颜色，取较少的那种。</translation>
    </message>
    <message>
        <source>nodes to choose</source>
        <translation>要选的点数</translation>
    </message>
    <message>
        <source>Four directions for eight</source>
        <translation>八个方向只走四个</translation>
    </message>
    <message>
        <source>A table of cells alone</source>
        <translation>访问标记只记格子</translation>
    </message>
    <message>
        <source>A tie allowed</source>
        <translation>允许同时到达</translation>
    </message>
    <message>
        <source>A plain queue</source>
        <translation>普通队列</translation>
    </message>
    <message>
        <source>The smallest board</source>
        <translation>最小的棋盘</translation>
    </message>
    <message>
        <source>Row {row}, column {col}: {piece}</source>
        <translation>第 {row} 行第 {col} 列：{piece}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>There is no room for the start and the goal.</source>
        <translation>放不下起点和终点了。</translation>
    </message>
    <message>
        <source>cells on a shortest route, both ends included</source>
        <translation>最短路径上的格子数，含两端</translation>
    </message>
    <message>
        <source>Fairy Island</source>
        <translation>仙岛求药</translation>
    </message>
    <message>
        <source>Walk from the start to the herb, round the monsters&apos; cells. A state is a cell. One input holds several mazes, so clear your tables between them.</source>
        <translation>绕开有怪物的格子，从起点走到仙药。一个状态是一个格子。一个输入里有多个迷宫，每次都要清空数组。</translation>
    </message>
    <message>
        <source>Across the Maze</source>
        <translation>走迷宫</translation>
    </message>
    <message>
        <source>Walk from the top left to the bottom right. A state is a cell. The answer counts cells, so it is one more than the moves.</source>
        <translation>从左上角走到右下角。一个状态是一个格子。答案数的是格子，所以比步数多 1。</translation>
    </message>
    <message>
        <source>Out of the Maze</source>
        <translation>走出迷宫</translation>
    </message>
    <message>
        <source>Walk from S to T in the fewest moves. A state is a cell, and the first time that the search finds it is by a shortest route.</source>
        <translation>用最少的步数从 S 走到 T。一个状态是一个格子，搜索第一次发现它时走的就是最短路。</translation>
    </message>
    <message>
        <source>Flowers for Algernon</source>
        <translation>献给阿尔吉侬的花束</translation>
    </message>
    <message>
        <source>A mouse runs from S to the cheese at E. A state is a cell. If the queue empties first, there is no way.</source>
        <translation>小白鼠要从 S 跑到奶酪 E。一个状态是一个格子。如果队列先空了，就是走不到。</translation>
    </message>
    <message>
        <source>Knight Moves</source>
        <translation>骑士移动</translation>
    </message>
    <message>
        <source>A knight crosses an empty square board, counted from 0. A state is a square, with up to eight neighbours.</source>
        <translation>马在空的方形棋盘上走，坐标从 0 开始。一个状态是一个格子，最多有八个邻居。</translation>
    </message>
    <message>
        <source>Two Horses</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Each of two horses goes to the corner, jumping as a knight or two cells diagonally. A state is a cell, and each horse has a search of its own.</source>
        <translation>两匹马各自走到角上，可以走“日”，也可以走“田”。一个状态是一个格子，每匹马各搜一次。</translation>
    </message>
    <message>
        <source>the fewest moves of each</source>
        <translation>各自的最少步数</translation>
    </message>
    <message>
        <source>The judge gives two different cells up to 100, and not the corner.</source>
        <translation>原题给出两个不同的格子，坐标不超过 100，且不在角上。</translation>
    </message>
    <message>
        <source>Find a Way</source>
        <translation>找见面地点</translation>
    </message>
    <message>
        <source>Two friends choose the meeting place with the least sum of walks, at 11 minutes a move. Search once from each of them, and not from every place.</source>
        <translation>两个朋友选一个见面地点，使两人的路程之和最小，每步 11 分钟。从两个人各搜一次就够了，不要从每个地点搜。</translation>
    </message>
    <message>
        <source>minutes that the two walk together</source>
        <translation>两人一共走的分钟数</translation>
    </message>
    <message>
        <source>The judge promises a place that both can reach, without passing the other&apos;s start.</source>
        <translation>原题保证有两人都能到的地点，且不必经过对方的起点。</translation>
    </message>
    <message>
        <source>Binary Matrix</source>
        <translation>二进制矩阵中的最短路径</translation>
    </message>
    <message>
        <source>Cross the zeros from corner to corner, with diagonal steps too. A state is a cell with eight neighbours. Either corner may be blocked.</source>
        <translation>沿着 0 从一角走到对角，可以斜着走。一个状态是一个格子，有八个邻居。两个角都可能是障碍。</translation>
    </message>
    <message>
        <source>Nearest Exit</source>
        <translation>离入口最近的出口</translation>
    </message>
    <message>
        <source>Reach any open cell of the border other than the entrance. A state is a cell, and the first such cell found is the nearest.</source>
        <translation>走到边界上除入口以外的任意空格。一个状态是一个格子，最先发现的那个出口就是最近的。</translation>
    </message>
    <message>
        <source>The judge promises that the start is open.</source>
        <translation>原题保证起点不是墙。</translation>
    </message>
    <message>
        <source>01 Matrix</source>
        <translation>01 矩阵</translation>
    </message>
    <message>
        <source>Give each cell its distance from the nearest 0. Put every 0 in the queue first, and one search serves all cells.</source>
        <translation>求每个格子到最近的 0 的距离。先把所有的 0 放进队列，搜一次就能求出全部。</translation>
    </message>
    <message>
        <source>the greatest distance</source>
        <translation>最大的距离</translation>
    </message>
    <message>
        <source>Rotting Oranges</source>
        <translation>腐烂的橘子</translation>
    </message>
    <message>
        <source>Each minute a rotten orange spoils its four neighbours. All rotten ones start in the queue, and a layer of the search is a minute.</source>
        <translation>每分钟，腐烂的橘子会传染四周的橘子。所有烂橘子一开始就入队，搜索的一层就是一分钟。</translation>
    </message>
    <message>
        <source>minutes until none is fresh</source>
        <translation>全部腐烂所需的分钟数</translation>
    </message>
    <message>
        <source>Growing Grass</source>
        <translation>长草</translation>
    </message>
    <message>
        <source>Each month grass spreads to its four neighbours. All grass starts in the queue, and the search stops after k layers.</source>
        <translation>每个月，草向四周长一格。所有的草一开始就入队，搜完 k 层就停。</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月数</translation>
    </message>
    <message>
        <source>cells of grass in the end</source>
        <translation>最后有草的格子数</translation>
    </message>
    <message>
        <source>Fire Game</source>
        <translation>点火游戏</translation>
    </message>
    <message>
        <source>Light two cells so that all the grass burns soonest. Try every pair, with both in the queue at the start; the best pair is shown.</source>
        <translation>点燃两个格子，让所有的草尽快烧完。枚举每一对格子，让它们同时入队；图中是最优的一对。</translation>
    </message>
    <message>
        <source>the time at which the last grass is lit</source>
        <translation>最后一格草被点燃的时刻</translation>
    </message>
    <message>
        <source>regions</source>
        <translation>连通块的个数</translation>
    </message>
    <message>
        <source>Lake Counting</source>
        <translation>池塘计数</translation>
    </message>
    <message>
        <source>Count the ponds, in which diagonal neighbours join too. Scan the cells, and flood from each wet one that no flood has reached.</source>
        <translation>数一数有几个池塘，斜着相邻也算连通。逐格扫描，遇到还没被填过的水就从它开始填充。</translation>
    </message>
    <message>
        <source>Counting Cells</source>
        <translation>求细胞数量</translation>
    </message>
    <message>
        <source>Digits other than 0 that touch by a side make one cell, whatever their values. Each flood that the scan starts is one more.</source>
        <translation>上下左右相邻的非 0 数字属于同一个细胞，与数值无关。扫描时每开始一次填充，就多一个细胞。</translation>
    </message>
    <message>
        <source>Fill the Loop</source>
        <translation>填涂颜色</translation>
    </message>
    <message>
        <source>Turn to 2 every 0 inside the closed loop of ones. A region of zeros is inside when it does not touch the border.</source>
        <translation>把 1 围成的闭合圈里的 0 都改成 2。不接触边界的那块 0 就在圈内。</translation>
    </message>
    <message>
        <source>cells are enclosed</source>
        <translation>被围住的格子数</translation>
    </message>
    <message>
        <source>The judge promises one loop, round one region.</source>
        <translation>原题保证只有一个圈，圈内是一个连通块。</translation>
    </message>
    <message>
        <source>Save the Headquarters</source>
        <translation>拯救 oibh 总部</translation>
    </message>
    <message>
        <source>Water comes in from every side and cannot pass a wall. Count the open cells that stay dry: those of regions that do not touch the border.</source>
        <translation>洪水从四面涌来，过不了围墙。数一数淹不到的空格，也就是不接触边界的连通块里的格子。</translation>
    </message>
    <message>
        <source>01 Maze</source>
        <translation>01 迷宫</translation>
    </message>
    <message>
        <source>A step goes to a neighbour with the other digit, and each query asks how many cells can be reached. Flood each region once, and remember its size.</source>
        <translation>每步只能走到数字不同的邻格，每次询问能到达多少格。每个连通块只填充一次，并记下它的大小。</translation>
    </message>
    <message>
        <source>that cell has the same digit</source>
        <translation>那一格的数字相同</translation>
    </message>
    <message>
        <source>cells within reach of the first query</source>
        <translation>第一个询问能到达的格子数</translation>
    </message>
    <message>
        <source>A row or column</source>
        <translation>行号或列号</translation>
    </message>
    <message>
        <source>Battleships</source>
        <translation>海战</translation>
    </message>
    <message>
        <source>Count the ships, each of which must be a full rectangle. Flood each, and compare its size with that of its bounding box.</source>
        <translation>数一数有几艘船，每艘都必须是完整的矩形。填充每一块，再比较它的大小和外接矩形的面积。</translation>
    </message>
    <message>
        <source>ships, if all are rectangles</source>
        <translation>船的数量（都是矩形时）</translation>
    </message>
    <message>
        <source>The Castle</source>
        <translation>城堡问题</translation>
    </message>
    <message>
        <source>Each cell&apos;s number says which of its sides have walls. Flood across the open sides, to count the rooms and measure the largest.</source>
        <translation>每格的数表示它哪几面有墙。穿过没有墙的边做填充，求房间数和最大房间的面积。</translation>
    </message>
    <message>
        <source>a wall is between them</source>
        <translation>中间隔着墙</translation>
    </message>
    <message>
        <source>rooms, and cells in the largest</source>
        <translation>房间数，以及最大房间的面积</translation>
    </message>
    <message>
        <source>The judge promises outer walls, each inner wall in both its cells, and two rooms.</source>
        <translation>原题保证有外墙、内墙在两侧的格子里都有记录，并且至少有两个房间。</translation>
    </message>
    <message>
        <source>Ridges and Valleys</source>
        <translation>山峰和山谷</translation>
    </message>
    <message>
        <source>Cells of equal height join in eight directions. Such a region is a peak if nothing beside it is higher, and a valley if nothing is lower.</source>
        <translation>高度相同的格子按八个方向连通。周围没有更高的就是山峰，没有更低的就是山谷。</translation>
    </message>
    <message>
        <source>that cell has another height</source>
        <translation>那一格的高度不同</translation>
    </message>
    <message>
        <source>peaks, and valleys</source>
        <translation>山峰数，以及山谷数</translation>
    </message>
    <message>
        <source>Oil Deposits</source>
        <translation>油田</translation>
    </message>
    <message>
        <source>Count the deposits, in which diagonal neighbours join too. One input holds several fields, so clear your marks between them.</source>
        <translation>数一数有几块油田，斜着相邻也算连通。一个输入里有多张地图，每次都要清空标记。</translation>
    </message>
    <message>
        <source>The judge promises no region of over 100 cells.</source>
        <translation>原题保证每块不超过 100 格。</translation>
    </message>
    <message>
        <source>Global Warming</source>
        <translation>全球变暖</translation>
    </message>
    <message>
        <source>Land beside the sea goes under. Count the islands that vanish whole: flood each one, and look for a cell with land on all four sides.</source>
        <translation>靠海的陆地会被淹没。数一数有几座岛会完全消失：填充每座岛，看它有没有四面都是陆地的格子。</translation>
    </message>
    <message>
        <source>islands go under</source>
        <translation>被完全淹没的岛屿数</translation>
    </message>
    <message>
        <source>The judge promises sea all round.</source>
        <translation>原题保证四周都是海。</translation>
    </message>
    <message>
        <source>Number of Islands</source>
        <translation>岛屿数量</translation>
    </message>
    <message>
        <source>Count the islands, whose cells join by their sides. Scan the map, and flood from each land cell that no flood has reached.</source>
        <translation>数一数有几座岛，上下左右相邻才算连通。逐格扫描，遇到还没被填过的陆地就从它开始填充。</translation>
    </message>
    <message>
        <source>Counting Rooms</source>
        <translation>数房间</translation>
    </message>
    <message>
        <source>Count the rooms of a building, whose floor cells join by their sides. One room may have a million cells, which a queue takes more safely than recursion.</source>
        <translation>数一数楼里有几个房间，上下左右相邻的地板是连通的。一个房间可能有一百万格，用队列比递归稳妥。</translation>
    </message>
    <message>
        <source>Icy Perimeter</source>
        <translation>冰淇淋的周长</translation>
    </message>
    <message>
        <source>Find the largest blob of ice cream, and its perimeter, holes included. While flooding, count every side that faces no ice cream.</source>
        <translation>找出最大的一团冰淇淋并求周长，洞的边也算。填充时，数一数每条不挨着冰淇淋的边。</translation>
    </message>
    <message>
        <source>the largest area, and its perimeter</source>
        <translation>最大的面积，以及它的周长</translation>
    </message>
    <message>
        <source>The rows must be equally long, with one symbol for each cell.</source>
        <translation>每行要一样长，每格一个符号。</translation>
    </message>
    <message>
        <source>The board must be square.</source>
        <translation>棋盘必须是正方形。</translation>
    </message>
    <message>
        <source>The board must have one “{symbol}”, and has {found:,}.</source>
        <translation>棋盘上必须恰好有一个“{symbol}”，现在有 {found:,} 个。</translation>
    </message>
    <message>
        <source>the number of cells</source>
        <translation>格子数</translation>
    </message>
    <message>
        <source>the count of “{piece}”</source>
        <translation>“{piece}”的个数</translation>
    </message>
    <message>
        <source>The judge promises that both corners are open.</source>
        <translation>原题保证两个角都不是墙。</translation>
    </message>
    <message>
        <source>Dungeon Master</source>
        <translation>地牢大师</translation>
    </message>
    <message>
        <source>Escape from a dungeon of several floors. A state is a floor, a row and a column, so it has six neighbours.</source>
        <translation>从多层的地牢里逃出去。一个状态是层、行、列，所以有六个邻居。</translation>
    </message>
    <message>
        <source>turn left</source>
        <translation>左转</translation>
    </message>
    <message>
        <source>turn right</source>
        <translation>右转</translation>
    </message>
    <message>
        <source>forward {n}</source>
        <translation>前进 {n} 步</translation>
    </message>
    <message>
        <source>the robot would touch an obstacle or the outer wall</source>
        <translation>机器人会碰到障碍或外墙</translation>
    </message>
    <message>
        <source>The Robot</source>
        <translation>机器人搬重物</translation>
    </message>
    <message>
        <source>A wide robot stands on the corners of cells, and each command turns it or moves it one to three steps. A state is a corner and a heading.</source>
        <translation>机器人很宽，站在格点上，每条指令是转向或者前进一到三步。一个状态是格点加朝向。</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>The judge gives inner corners, and a start with room for the robot.</source>
        <translation>原题给出的是内部的格点，起点放得下机器人。</translation>
    </message>
    <message>
        <source>Going Home</source>
        <translation>回家</translation>
    </message>
    <message>
        <source>Each move costs one of six points of health, and a refill restores them. A state is a cell and the health left, so a cell may be worth visiting twice.</source>
        <translation>一共六点血，每走一步扣一点，补给能回满。一个状态是格子加剩余血量，所以同一格可能值得走两次。</translation>
    </message>
    <message>
        <source>no health would be left</source>
        <translation>血量会耗尽</translation>
    </message>
    <message>
        <source>Breaking Through Walls</source>
        <translation>网格中的最短路径</translation>
    </message>
    <message>
        <source>Cross the grid, breaking through at most k walls. A state is a cell and the number of walls broken so far.</source>
        <translation>穿过网格，最多可以打通 k 堵墙。一个状态是格子加已经打通的墙数。</translation>
    </message>
    <message>
        <source>Walls to break</source>
        <translation>可打通的墙数</translation>
    </message>
    <message>
        <source>The judge promises open corners, and k at most the number of cells.</source>
        <translation>原题保证两个角不是墙，且 k 不超过格子数。</translation>
    </message>
    <message>
        <source>no more walls can be broken</source>
        <translation>不能再打通墙了</translation>
    </message>
    <message>
        <source>All the Keys</source>
        <translation>获取所有钥匙的最短路径</translation>
    </message>
    <message>
        <source>Collect every key; a door opens only to its own. A state is a cell and the set of keys held, kept as bits.</source>
        <translation>拿到所有的钥匙；每扇门只认自己的钥匙。一个状态是格子加手里的钥匙集合，用二进制位表示。</translation>
    </message>
    <message>
        <source>The judge gives one key and one door for each of the first letters.</source>
        <translation>原题里前几个字母各有一把钥匙和一扇门。</translation>
    </message>
    <message>
        <source>its key is not held</source>
        <translation>还没有它的钥匙</translation>
    </message>
    <message>
        <source>The Maze and Its Traps</source>
        <translation>迷宫与陷阱</translation>
    </message>
    <message>
        <source>A power-up lets you walk over traps for the next K moves. A state is a cell and the moves of power left.</source>
        <translation>拿到无敌道具后，接下来的 K 步可以踩陷阱。一个状态是格子加剩余的无敌步数。</translation>
    </message>
    <message>
        <source>Moves of power</source>
        <translation>无敌步数</translation>
    </message>
    <message>
        <source>that is a trap, and no power is left</source>
        <translation>那是陷阱，而无敌已经用完</translation>
    </message>
    <message>
        <source>Corn Maze</source>
        <translation>玉米迷宫</translation>
    </message>
    <message>
        <source>Stepping on a letter slides you, for free, to its twin. A state is the cell on which a move ends.</source>
        <translation>踩到字母会被立刻传送到另一个相同的字母，不花时间。一个状态是一步结束时所在的格子。</translation>
    </message>
    <message>
        <source>The judge promises a wall all round with the exit in it, and letters in pairs.</source>
        <translation>原题保证四周是墙、出口在墙上，且字母成对出现。</translation>
    </message>
    <message>
        <source>Through the Minefield</source>
        <translation>穿越雷区</translation>
    </message>
    <message>
        <source>Drive from A to B, never onto a cell with the same sign as the last. A state is a cell; one that is refused from here may be entered from elsewhere.</source>
        <translation>从 A 开到 B，相邻两步的符号不能相同。一个状态是一个格子；从这里进不去的格子，也许能从别处进去。</translation>
    </message>
    <message>
        <source>that cell has the same sign</source>
        <translation>那一格的符号相同</translation>
    </message>
    <message>
        <source>the {hazard} gets there first, or at the same time</source>
        <translation>{hazard}会先到，或者同时到</translation>
    </message>
    <message>
        <source>Fire!</source>
        <translation>大火</translation>
    </message>
    <message>
        <source>Leave the maze before the fire catches you. Search from all the fires first, for the time at which each cell burns; then search from Joe, entering a cell only earlier than that.</source>
        <translation>在被火烧到之前逃出迷宫。先从所有的火出发搜索，求出每格着火的时刻；再从 Joe 出发搜索，只进入还没着火的格子。</translation>
    </message>
    <message>
        <source>moves, with the last one off the map</source>
        <translation>步数，含走出地图的最后一步</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>Reach the border by a route on which no monster can ever meet you. One search from all the monsters gives each cell&apos;s deadline, and a second keeps ahead of it.</source>
        <translation>走到边界，途中不能让任何怪物有机会碰到你。先从所有怪物出发搜一次，得到每格的期限；再搜一次，始终抢在期限之前。</translation>
    </message>
    <message>
        <source>Meteor Shower</source>
        <translation>流星雨</translation>
    </message>
    <message>
        <source>Each meteor destroys a point and its four neighbours at its time. Note when each point is first hit, and search for one that never is, entering points only before their time.</source>
        <translation>每颗流星在它的时刻摧毁一个点和四个邻点。记下每个点最早被毁的时刻，只在那之前进入，去找一个永远安全的点。</translation>
    </message>
    <message>
        <source>The judge gives coordinates up to 300, and spares the start at time 0.</source>
        <translation>原题的坐标不超过 300，起点在时刻 0 不会被毁。</translation>
    </message>
    <message>
        <source>that point is destroyed by then</source>
        <translation>那个点到时已经被毁了</translation>
    </message>
    <message>
        <source>The Slimming Walker</source>
        <translation>大胖子走迷宫</translation>
    </message>
    <message>
        <source>The walker is five cells wide, three from time k and one from time 2k, and may wait. A state is a cell with the earliest time at it, and a move costs its wait plus 1.</source>
        <translation>小明起初宽五格，时刻 k 起宽三格，2k 起宽一格，可以原地等待。一个状态是格子和最早到达的时刻，一步的代价是等待时间加 1。</translation>
    </message>
    <message>
        <source>Time to slim</source>
        <translation>变瘦的时间</translation>
    </message>
    <message>
        <source>the earliest time of arrival</source>
        <translation>最早到达的时刻</translation>
    </message>
    <message>
        <source>The judge promises room for the walker at the start.</source>
        <translation>原题保证起点放得下小明。</translation>
    </message>
    <message>
        <source>Mending the Circuit</source>
        <translation>电路维修</translation>
    </message>
    <message>
        <source>Turn the fewest wires so that current flows from corner to corner. A state is a corner of the tiles. A wire that lies right is free, and its end joins the front of the deque; any other costs 1, and joins the back.</source>
        <translation>旋转最少的导线，让电流从一角通到对角。一个状态是一个格点。方向正确的导线代价是 0，它的另一端从队头入队；否则代价是 1，从队尾入队。</translation>
    </message>
    <message>
        <source>wires to turn</source>
        <translation>要旋转的导线数</translation>
    </message>
    <message>
        <source>The Coloured Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>A step to the same colour is free, to the other costs 1, and painting a blank cell costs 2, though never twice running. A state is a cell and its colour, and the cheapest is taken first.</source>
        <translation>走到同色格不花钱，异色花 1，给无色格施法花 2，但不能连续施法。一个状态是格子加它的颜色，总是先取代价最小的。</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>金币数</translation>
    </message>
    <message>
        <source>two blank cells cannot follow each other</source>
        <translation>不能连续走两个无色格</translation>
    </message>
    <message>
        <source>The judge colours the first cell, and at most 1,000 in all.</source>
        <translation>原题的第一格有颜色，有色格最多 1000 个。</translation>
    </message>
    <message>
        <source>The size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>String</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>that is a dead end</source>
        <translation>那是死亡数字</translation>
    </message>
    <message>
        <source>Type the strings above. Click a tile to turn it, or drag it onto another to swap them.</source>
        <translation>在上面输入字符串。单击方块可以换一个符号，拖到另一块上可以交换。</translation>
    </message>
    <message>
        <source>it is too late to go there</source>
        <translation>已经来不及去那里了</translation>
    </message>
    <message>
        <source>edge {number}</source>
        <translation>第 {number} 条边</translation>
    </message>
    <message>
        <source>By region</source>
        <translation>逐块</translation>
    </message>
    <message>
        <source>The scan stops at {state}, and a flood starts there.</source>
        <translation>扫描到 {state}，从这里开始填充。</translation>
    </message>
    <message>
        <source>Region {number:,} is complete, with {n:,} state(s).</source>
        <translation>第 {number:,} 块填完了，有 {n:,} 个状态。</translation>
    </message>
    <message>
        <source>The scan finds {state}, which starts the next.</source>
        <translation>继续扫描到 {state}，从它开始下一块。</translation>
    </message>
    <message>
        <source>Take {state} from the queue. It adds {n} new neighbour(s).</source>
        <translation>从队列取出 {state}，它带来 {n} 个新邻居。</translation>
    </message>
    <message>
        <source>Take {state} from the front of the queue.</source>
        <translation>从队头取出 {state}。</translation>
    </message>
    <message>
        <source>Try {move}: {state} is new. It joins this region, and the queue.</source>
        <translation>尝试“{move}”：{state} 是新的，加入这一块并入队。</translation>
    </message>
    <message>
        <source>By cost</source>
        <translation>逐代价</translation>
    </message>
    <message>
        <source>Cost {cost:,}</source>
        <translation>代价 {cost:,}</translation>
    </message>
    <message>
        <source>Every state that costs {cost:,} or less has been taken.</source>
        <translation>代价不超过 {cost:,} 的状态都已取出。</translation>
    </message>
    <message>
        <source>{state} was taken before, at a lower cost. Skip it.</source>
        <translation>{state} 已经以更小的代价取出过了，跳过。</translation>
    </message>
    <message>
        <source>Take {state} from the front. Its cost is {cost:,}.</source>
        <translation>从队头取出 {state}，它的代价是 {cost:,}。</translation>
    </message>
    <message>
        <source>Try {move}: {state} would be no cheaper. Skip it.</source>
        <translation>尝试“{move}”：这样到 {state} 不会更便宜，跳过。</translation>
    </message>
    <message>
        <source>Try {move}: it is free, so {state} joins the front.</source>
        <translation>尝试“{move}”：代价是 0，所以 {state} 从队头入队。</translation>
    </message>
    <message>
        <source>Try {move}: it costs {price}, so {state} joins behind all that are no dearer.</source>
        <translation>尝试“{move}”：代价是 {price}，所以 {state} 排到所有不比它贵的状态后面。</translation>
    </message>
    <message>
        <source>This search is too large to watch. Try a smaller board.</source>
        <translation>这次搜索太大，没法演示。请换个小一点的棋盘。</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态数</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Line {line} fails while it reads the input.</source>
        <translation>第 {line} 行在读入时出错。</translation>
    </message>
    <message>
        <source>Line {line} begins this case while {cell} still holds “{value}” from the last.</source>
        <translation>第 {line} 行开始处理这组数据时，{cell} 还留着上一组的“{value}”。</translation>
    </message>
    <message>
        <source>After line {line} stores the board, {cell} does not hold the “{symbol}” of {place}.</source>
        <translation>代码第 {line} 行存入棋盘后，{cell} 里不是{place}的“{symbol}”。</translation>
    </message>
    <message>
        <source>Line {line} stored “{value}” in {cell} for {place}, but the input has “{symbol}” there.</source>
        <translation>代码第 {line} 行把“{value}”存入 {cell}，但输入中{place}是“{symbol}”。</translation>
    </message>
    <message>
        <source>Line {line} begins the search, but {place} has not been read.</source>
        <translation>代码第 {line} 行开始搜索时，{place}还没有读入。</translation>
    </message>
    <message>
        <source>Line {line} reads the size as {cols} × {rows}, but it is {rows} × {cols}.</source>
        <translation>第 {line} 行把大小读成了 {cols} × {rows}，实际是 {rows} × {cols}。</translation>
    </message>
    <message>
        <source>Line {line} starts the search at {taken}, but the start is {place}.</source>
        <translation>代码第 {line} 行从{taken}开始搜索，但起点是{place}。</translation>
    </message>
    <message>
        <source>Line {line} begins the search without {place}, which is a start too.</source>
        <translation>代码第 {line} 行开始搜索时漏了{place}，它也是起点。</translation>
    </message>
    <message>
        <source>Line {line} goes round again with the same front of the queue: nothing is ever taken from it.</source>
        <translation>第 {line} 行再次循环时队头没有变：从来没有元素出队。</translation>
    </message>
    <message>
        <source>Line {line} queues {place} again, and goes on doing so. Mark a place when it is queued.</source>
        <translation>代码第 {line} 行让{place}一再入队。应在入队时就做标记。</translation>
    </message>
    <message>
        <source>Line {line} enters {place}, which is a wall.</source>
        <translation>代码第 {line} 行走进了{place}，但那里是墙。</translation>
    </message>
    <message>
        <source>Line {line} enters {place}, which is off the board.</source>
        <translation>代码第 {line} 行走到了{place}，已经越界。</translation>
    </message>
    <message>
        <source>Line {line} looks at {place}, which is off the board.</source>
        <translation>代码第 {line} 行访问了{place}，已经越界。</translation>
    </message>
    <message>
        <source>Line {line} reaches {place}, but no move leads there from any place found so far.</source>
        <translation>代码第 {line} 行到达了{place}，但从已发现的位置都无法一步走到那里。</translation>
    </message>
    <message>
        <source>Line {line} wrote {value} in {cell}; the true distance is {right}.</source>
        <translation>第 {line} 行把 {value} 写入 {cell}；正确的距离是 {right}。</translation>
    </message>
    <message>
        <source>Line {line} queued {place} with {value}; the true distance is {right}.</source>
        <translation>代码第 {line} 行让{place}带着 {value} 入队；正确的距离是 {right}。</translation>
    </message>
    <message>
        <source>Line {line} reached {place} by a route of {value} moves; the true distance is {right}.</source>
        <translation>代码第 {line} 行用 {value} 步到达{place}；正确的距离是 {right}。</translation>
    </message>
    <message>
        <source>The search never reaches {place}. Here, from {source}, line {line} turned it away, with {values}.</source>
        <translation>搜索始终没有到达{place}。此刻从{source}出发，代码第 {line} 行把它排除了，当时 {values}。</translation>
    </message>
    <message>
        <source>The search never reaches {place}, though it is one move from {source}, which line {line} has in hand.</source>
        <translation>搜索始终没有到达{place}，而代码第 {line} 行此刻正在处理的{source}与它只差一步。</translation>
    </message>
    <message>
        <source>Your search is right, but the output stops short at line {line}.</source>
        <translation>你的搜索是对的，但输出到第 {line} 行就停了，没有输出完。</translation>
    </message>
    <message>
        <source>Your table is right, counting the start as 1. Line {line} does not turn it into the answer.</source>
        <translation>你的表是对的，起点记为 1。第 {line} 行没有把它换算成答案。</translation>
    </message>
    <message>
        <source>Your table is right. Line {line} prints something else.</source>
        <translation>你的表是对的，但第 {line} 行输出了别的内容。</translation>
    </message>
    <message>
        <source>Your search is right. Line {line} prints something else.</source>
        <translation>你的搜索是对的，但第 {line} 行输出了别的内容。</translation>
    </message>
    <message>
        <source>This program cannot be watched. {cause}</source>
        <translation>无法观察这个程序。{cause}</translation>
    </message>
    <message>
        <source>It left no record of its steps.</source>
        <translation>它没有留下执行记录。</translation>
    </message>
    <message>
        <source>Only C, C++ and Python source can.</source>
        <translation>只能观察 C、C++ 和 Python 源代码。</translation>
    </message>
    <message>
        <source>Its source could not be parsed.</source>
        <translation>无法解析它的源代码。</translation>
    </message>
    <message>
        <source>The copy that records its steps does not compile.</source>
        <translation>用于记录步骤的副本无法编译。</translation>
    </message>
    <message>
        <source>This input is too large to watch. Put a small board on screen, and try again.</source>
        <translation>这个输入太大，无法观察。请换一个小棋盘再试。</translation>
    </message>
    <message>
        <source>The copy that records its steps behaves differently, as it would after an index out of bounds, or with a variable that is never set.</source>
        <translation>用于记录步骤的副本表现不同。下标越界或变量未初始化时会这样。</translation>
    </message>
    <message>
        <source>On a smaller board: {departure}</source>
        <translation>在较小的棋盘上：{departure}</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>By line</source>
        <translation>逐行</translation>
    </message>
    <message>
        <source>By change</source>
        <translation>按变化</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>First departure</source>
        <translation>首次偏离</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>停止观察</translation>
    </message>
    <message>
        <source>Click a cell to go to the line that wrote it.</source>
        <translation>点击格子，跳到写入它的那一行。</translation>
    </message>
    <message>
        <source>The record ends here: it holds at most {n:,} steps.</source>
        <translation>记录到此为止：最多保存 {n:,} 步。</translation>
    </message>
    <message>
        <source>Line {line} sets {values}.</source>
        <translation>第 {line} 行令 {values}。</translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>Queue {name}: {n:,} waiting</source>
        <translation>队列 {name}：{n:,} 个在等待</translation>
    </message>
    <message>
        <source>Table: {name}</source>
        <translation>表：{name}</translation>
    </message>
    <message>
        <source>No further board of this size could be made. Choose a larger size.</source>
        <translation>这个大小生成不出更多棋盘了，请选大一些。</translation>
    </message>
    <message>
        <source>Find the route</source>
        <translation>找出路线</translation>
    </message>
    <message>
        <source>Fill in the distances</source>
        <translation>填写距离</translation>
    </message>
    <message>
        <source>Write the queue&apos;s order</source>
        <translation>写出入队顺序</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>List the first {n} states found, each with its distance. Moves in order: {moves}</source>
        <translation>写出最先发现的 {n} 个状态及其距离。走法顺序：{moves}</translation>
    </message>
    <message>
        <source>List the first {n} states to join the queue. Moves in order: {moves}</source>
        <translation>写出最先入队的 {n} 个状态。走法顺序：{moves}</translation>
    </message>
    <message>
        <source>Keys: {title}</source>
        <translation>答案：{title}</translation>
    </message>
    <message>
        <source>The search is over. What is the answer?</source>
        <translation>搜索结束了。答案是多少？</translation>
    </message>
    <message>
        <source>begin at the start</source>
        <translation>从起点开始</translation>
    </message>
    <message>
        <source>take the front</source>
        <translation>取出队头</translation>
    </message>
    <message>
        <source>an exit ends the walk</source>
        <translation>到出口就不再走</translation>
    </message>
    <message>
        <source>out of range</source>
        <translation>越界</translation>
    </message>
    <message>
        <source>the leg is blocked</source>
        <translation>蹩马腿</translation>
    </message>
    <message>
        <source>too late</source>
        <translation>来不及</translation>
    </message>
    <message>
        <source>found before</source>
        <translation>已经发现过</translation>
    </message>
    <message>
        <source>new: it joins the queue</source>
        <translation>新状态，入队</translation>
    </message>
    <message>
        <source>for each state that is in no region yet:</source>
        <translation>对每个还不属于任何连通块的状态：</translation>
    </message>
    <message>
        <source>put it in the queue</source>
        <translation>让它入队</translation>
    </message>
    <message>
        <source>put the start in the queue, at distance 0</source>
        <translation>起点入队，距离为 0</translation>
    </message>
    <message>
        <source>while the queue is not empty:</source>
        <translation>当队列不空时：</translation>
    </message>
    <message>
        <source>take the cheapest state from it</source>
        <translation>取出代价最小的状态</translation>
    </message>
    <message>
        <source>take the state at its front</source>
        <translation>取出队头的状态</translation>
    </message>
    <message>
        <source>if it is an exit, go on to the next</source>
        <translation>如果它是出口，就处理下一个</translation>
    </message>
    <message>
        <source>for each move from it:</source>
        <translation>对它的每一种走法：</translation>
    </message>
    <message>
        <source>if that is out of range, skip it</source>
        <translation>如果越界，跳过</translation>
    </message>
    <message>
        <source>if that is blocked, skip it</source>
        <translation>如果走不通，跳过</translation>
    </message>
    <message>
        <source>if the leg is blocked, skip it</source>
        <translation>如果蹩马腿，跳过</translation>
    </message>
    <message>
        <source>if that is too late, skip it</source>
        <translation>如果来不及，跳过</translation>
    </message>
    <message>
        <source>if that goes further past the cow, skip it</source>
        <translation>如果越过牛还往前走，跳过</translation>
    </message>
    <message>
        <source>if that doubles too far, skip it</source>
        <translation>如果翻倍后太远，跳过</translation>
    </message>
    <message>
        <source>if that is below 0, skip it</source>
        <translation>如果小于 0，跳过</translation>
    </message>
    <message>
        <source>if a way as cheap is known, skip it</source>
        <translation>如果已有不更贵的走法，跳过</translation>
    </message>
    <message>
        <source>if that was found before, skip it</source>
        <translation>如果已经发现过，跳过</translation>
    </message>
    <message>
        <source>note its cost, and queue it in order of cost</source>
        <translation>记下代价，按代价顺序入队</translation>
    </message>
    <message>
        <source>add it to the region</source>
        <translation>把它加入连通块</translation>
    </message>
    <message>
        <source>give it a distance of one more</source>
        <translation>它的距离记为当前距离加 1</translation>
    </message>
    <message>
        <source>put it at the back of the queue</source>
        <translation>把它放到队尾</translation>
    </message>
    <message>
        <source>Title and question</source>
        <translation>标题和问题</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Opens in</source>
        <translation>打开方式</translation>
    </message>
    <message>
        <source>Add a board</source>
        <translation>添加棋盘</translation>
    </message>
    <message>
        <source>This board begins a set. Ctrl+M adds another, from any tab.</source>
        <translation>已用这个棋盘新建题组。在任意标签页按 Ctrl+M 继续添加。</translation>
    </message>
    <message>
        <source>A set holds at most {n} boards.</source>
        <translation>一个题组最多有 {n} 个棋盘。</translation>
    </message>
    <message>
        <source>Move the board</source>
        <translation>移动棋盘</translation>
    </message>
    <message>
        <source>These boards together would take over {limit} GB of memory.</source>
        <translation>这些棋盘合计占用的内存将超过 {limit} GB。</translation>
    </message>
</context>
</TS>
