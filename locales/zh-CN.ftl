# 学生会读到的文字。键和参数与 en.ftl 相同。

## 读入测试数据

error-in-case = 第 { $case } 组：{ $cause }
cannot-read = 无法读取 { $file }
note-title = 已忽略第 { $line } 行的标题
note-text-after-end = 已忽略 0 0 0 之后的内容（从第 { $line } 行起）
note-no-terminator = 输入没有以 0 0 0 结尾
note-no-answers = 没有找到这些输入的答案：{ $files }
note-unpaired = 没有找到这些答案对应的输入，因此未检查：{ $files }
note-passed-over = 这些不是测试文件，已略过：{ $files }
note-side-seven = { $what } 含有边长为 7 的迷宫，而评测机最多允许 6；加上 `--max-side 6` 即可遵守该限制
note-terminal = 正在从终端读入；请以 0 0 0 和 Ctrl-D 结束
note-unparsed = { $file } 中有些代码无法解析，因此不作改动，所在行：{ $lines }
input-empty = 输入中没有任何一组数据
file-empty = { $file } 中没有任何一组数据
file-too-many-cases = { $file } 的数据超过了 { $limit } 组，这是 { $purpose } 的上限
file-is-source = { $file } 是源代码；要测试它，请用 `tempter { $usage } { $file }`
input-is-zip = 这是 zip 文件：请先解压，或把它交给 `grade` 或 `replay`
other-archive = { $file } 是 { $kind } 压缩包，而只有 zip 可以直接读取；请先解压，再给出它的文件夹
header-is-row = 这里应是 N M T，却读到一行迷宫：是漏了 N M T，还是 N 太小？
not-a-number = { $name } 应是整数，却读到 { $found }
zero-rows = N 是 0，只有结尾的 0 0 0 可以这样
out-of-range = { $name } 是 { $found }，但必须在 { $least } 到 { $most } 之间
ends-before = 还没读到 { $name }，输入就结束了
ends-in-maze = 迷宫应有 { $rows } 行，读了 { $read } 行输入就结束了
row-is-number = 这里应是迷宫的第 { $row } 行（共 { $rows } 行），却读到数字
row-too-long = 迷宫的第 { $row } 行太长：M 是 { $cols }
row-too-short = 迷宫的第 { $row } 行太短：只有 { $cells } 格，而 M 是 { $cols }
after-row = 迷宫的第 { $row } 行之后多了 { $found }
maze-shape = 迷宫必须是边长 1 到 { $most } 的矩形
maze-symbol = { $found } 不是格子：只能用 S、D、X 或 .
maze-missing = 迷宫中没有 { $symbol }
maze-repeated = 迷宫中出现了第二个 { $symbol }
wall-is-x = { $cause }（墙是 X）
three-dots = { $cause }（这是文字处理软件把三个点合成的）
line-too-long = 这一行超过了 { $mib } MiB 的上限
line-has-nul = { $cause }（这一行含有 NUL 字节；如果文件是 UTF-16，请另存为 UTF-8）
line-not-utf8 = { $cause }（这一行不是 UTF-8，内容可能是 { $guessed }）
not-an-answer = 这里应是 YES 或 NO，却读到 { $found }
blemish = { $what }（`validate --fix` 可以修正）
blemish-no-terminator = 文件没有以 0 0 0 结尾
blemish-title = 第一组数据之前有文字
blemish-leading-zero = 数字有前导零
blemish-space-in-row = 迷宫的一行中有空格
blemish-lower-case = 有小写字母
blemish-text-after-end = 0 0 0 之后还有内容
blemish-split-header = N、M、T 不在同一行
blemish-utf16 = 文件是 UTF-16，不是 ASCII
blemish-blank-line = 有空行
blemish-carriage-return = 行尾是 CR 或 CRLF，不是 LF
blemish-no-line-feed = 最后一行没有换行符
blemish-line-goes-on = 这一行应在此结束
blemish-space = 有多余的空格
blemish-tab = 有制表符
blemish-byte-order-mark = 有字节顺序标记（BOM）
blemish-ctrl-z = 有 Ctrl-Z 字符
blemish-odd-space = 有不常见的空白字符

## 答案的理由

case-heading = 第 { $case } 组：{ $size }，T = { $steps }：{ $answer }
only-path = 这是唯一一条这么长的路径
one-of-paths = 这么长的路径共有 { $paths } 条，这是其中一条
working-steps = 可行的 T：{ $lengths }
no-working-steps = 任何 T 都不可行
reason-too-few-cells = 格子不够：T = { $steps } 需要 { $needed } 个不是墙的格子，但只有 { $open } 个
reason-parity-even = 奇偶性不符：从 S 到 D 的步数一定是偶数
reason-parity-odd = 奇偶性不符：从 S 到 D 的步数一定是奇数
reason-too-far = 太远：即使没有墙，从 S 到 D 也要 { $distance } 步
reason-cut-off = 门被隔开：墙把 S 和 D 隔开了
reason-below-shortest = 比最短路径还短：绕过墙至少要 { $shortest } 步
reason-above-longest = 比最长路径还长：最长的路径只有 { $longest } 步
reason-gap = 恰好空缺：有更短的路径，也有更长的路径，但没有正好 { $steps } 步的

## 运行失败的情形

verdict-wa = 答案错误（WA）
verdict-tle = 运行超时（TLE）
verdict-re = 运行错误（RE）
verdict-mle = 内存超限（MLE）
verdict-ole = 输出超限（OLE）
cause-cpu = 程序用的 CPU 时间超过了 { $limit }（--time-limit）
cause-idle = 程序在 { $limit } 之后仍未结束，而且多半在空等
cause-work = 它的运算量是未改动程序的许多倍
cause-memory = 程序需要的内存超过了 { $mib } MiB（--memory-limit）
cause-flood = 程序不停地输出
cause-sanitizer = 程序被 sanitizer 终止
cause-status = 程序的退出码是 { $status }，而不是 0
cause-signal = 程序被 { $signal } 终止
cause-panic = 程序发生 panic：{ $text }
cause-exit-in-function = { $function } 没有返回，而是结束了进程
cause-under-fuzzer = 在 libFuzzer 下，同一进程运行了 { $cases } 组之后
cause-bad-path = 给出的路径不合法：{ $flaw }
cause-letter-case = 大小写不对：评测机只接受大写的 YES 和 NO
cause-format = 每行只能是 YES 或 NO
cause-count-and-format = { $count }；每行只能是 YES 或 NO
cause-no-output = 没有任何输出
cause-missing-lines = 输出太少：{ $cases }数据只有 { $lines }
cause-extra-lines = 输出太多：{ $cases }数据却有 { $lines }
cause-no-stored-answers = 文件中没有答案
cause-wrong = 答案不对
cause-in-part = { $cause }（程序跑不完整个文件，所以只用了其中的 { $cases }）
count-lines = { $count } 行
count-cases = { $count } 组

## 编译

does-not-compile = { $file } 无法通过编译：
broken-compiler = { $tool } 连空程序也无法编译，所以问题不在 { $file }。它的输出是：{ $complaint }
no-room-to-build = { $folder } 空间不足，无法编译 { $file }：{ $complaint }
more-errors = 后面还有错误。请先改正这几个，其余的可能是它们引起的。
no-compiler = 无法运行 { $tool }（{ $error }）。
    { $advice }
    如果已经安装，请用环境变量 { $variable } 指定它的路径。
install-mingw = 请安装 Dev-C++、带 MinGW 的 Code::Blocks，或 MSYS2 及其 gcc 软件包。
install-xcode = 请运行 `xcode-select --install` 来安装。
install-gcc = 请安装 g++ 或 clang。
install-jdk = 请安装 JDK。
install-python = 请安装 Python 3。
install-rust = 请安装 Rust。
no-sanitizers-in-mingw = 在 Windows 上 --sanitize 需要 clang，因为 MinGW 的 gcc 没有 sanitizer
press-enter = 按回车键关闭窗口。
saved-as-text = 文件名其实是 { $saved }，因为记事本会自动加上 .txt。请把它改名为 { $meant }，或在保存时把类型选为“所有文件”。在资源管理器的“查看”中勾选“文件扩展名”就能看到 .txt
not-a-program = { $file } 既不是可执行文件，也不是以 .c、.cpp、.java、.py 或 .rs 结尾的源文件；其他语言请写成可执行脚本，或在 -- 之后把命令交给 `diff`

## 错误及改法

mistake-missing-return = 在这一行结束的函数应当有返回值，却没有 return 就执行到了结尾。请补上 return，或把函数改成 void。
mistake-missing-return-from = 从第 { $start } 行开始的函数应当有返回值，却没有 return 就执行到了结尾。请补上 return，或把函数改成 void。
mistake-bad-index = 数组下标越界。请先判断边界再使用下标，并给数组多留几行几列。
mistake-forbidden-operation = 程序有未定义行为，所以在不同的电脑上结果可能不同。
mistake-exception = 程序在这里出错终止。
mistake-unset-variable = 有变量还没赋值就被使用了。请在声明时给它初值。
mistake-undefined = 程序的结果随编译方式而变，这说明有未定义行为。请检查是否有局部变量或数组还没赋值就被使用。
mistake-large-locals = 栈空间不够用。请把大数组改成全局变量或 static。
mistake-stack-overflow = 栈溢出了。请把大数组改成全局变量或 static，并检查递归是否会停止。
mistake-deep-recursion = 栈溢出了。路径最多只有几十步，请检查递归是否会停止：遇到边界、已走过的格子，或走满 T 步时都应返回。
mistake-file-io = 程序在读写文件。评测机从标准输入给出数据、从标准输出读取答案，提交前请删掉文件操作。
mistake-letter-case = 程序输出了 { $line }。评测机只接受全部大写的 YES 和 NO。
mistake-blank-line = 程序输出了空行。每组数据只应输出一行。
mistake-no-line-break = 程序输出了 { $line }。每个答案之后都要换行。
mistake-stray-text = 程序输出了 { $line }。只能输出 YES 或 NO，不要输出提示语、编号或调试信息。
mistake-silent = 程序没有任何输出。每组数据都必须输出 YES 或 NO。
mistake-no-answer = 有些数据程序没有输出答案。请确保每个分支都会输出 YES 或 NO。
mistake-several-answers = 有些数据程序输出了不止一个答案。请在搜索结束后只输出一次。
mistake-line-breaks = 程序把换行符当成了迷宫的一部分。请把每行当作一个字符串读入（scanf("%s") 或 cin >> row），或用 scanf(" %c") 读每个格子。%c 前的空格不能少，用 fflush(stdin) 是不行的。
mistake-word-for-each-cell = 程序把每个格子当成一个单词来读，但一行中的格子之间没有空格。请把整行读成一个字符串，再逐个取字符。
mistake-skips-too-much = 行与行之间只有一个换行符，程序却多跳过了内容。请把每行当作一个字符串读入，不要手动跳过字符。
mistake-expects-a-count = 程序先读了数据组数，但输入中没有这个数。请一直读到 0 0 0 为止。
mistake-skips-rows = 有些数据程序没读迷宫就给出了答案，这几行随后被当成了下一组数据。请先读完整组数据，再提前 continue。
mistake-reads-something-else = 程序想读的内容与输入不符。每组数据是一行 N M T，接着是 N 行迷宫；0 0 0 表示输入结束。
mistake-does-not-stop = 读入循环遇到 0 0 0 没有停止。N、M、T 都是 0 时应退出循环。
mistake-answers-the-end = 程序把结尾的 0 0 0 也当成一组数据回答了。读到它时应直接退出循环，不要输出。
mistake-stops-at-once = 程序没有读完数据，也没有回答就结束了。需要一个循环，逐组读入并回答，直到 0 0 0。
mistake-stops-early = 输入还没结束，程序就停止了。一个文件中有多组数据，请用循环逐组读入并回答，只有读到 0 0 0 才能跳出循环。
mistake-leftover = 上一组数据留下的内容影响了这一组。每组开始时请重置所有标志、计数器和访问标记。
mistake-leftover-cells = 路径走出了边界，走到了之前更大的迷宫留下的格子上。请判断每一步是否仍在 N 行 M 列之内。
mistake-swapped-sides = 程序在某处把 N 和 M 弄反了。N 在前，是行数；M 是列数。请检查读入、循环和边界判断。
mistake-always-no = 程序对所有数据都回答 NO。请检查是否找到了 S 和 D、剪枝是否把步数刚好够用的路径也剪掉了，以及成功的结果是否传回了输出答案的地方。
mistake-always-yes = 程序对所有数据都回答 YES。请检查决定 YES 或 NO 的条件，以及标志的初值。
mistake-one-route = 程序只尝试了一条到 D 的路线：用了广度优先搜索，或回溯时没有取消标记，都会这样。请用深度优先搜索，并在回溯时取消标记。
mistake-revisits-start = 路径会再次经过 S。请在搜索开始前把 S 标记为已走过。
mistake-revisits-door = 路径会穿过 D 再绕回来。到达 D 时，无论是否正好 T 步，都应结束这条路径。
mistake-revisits = 路径会重复经过同一个格子。请先标记格子再继续搜索，不要进入已标记的格子，回溯时再取消标记。
mistake-arrives-early = 不到 T 步就到达 D 的路径也被程序接受了。路径必须正好 T 步，不能停留，所以只求最短路径是不够的：请用深度优先搜索，并用 == 比较步数。
mistake-off-by-one = 程序找的是 { $steps } 步的路径。S 是第 0 步，D 必须是第 T 步。
mistake-leaves-the-maze = 路径走到了迷宫外面。请检查四个方向的边界，以及行列是从 0 还是从 1 开始编号的。
mistake-crosses-walls = 路径穿过了墙。请检查对 X 的判断，并确保回溯时不会把墙改成空地。
mistake-loses-paths = 程序漏掉了一些路径。请检查下一格的坐标是否算对、每次回溯是否都取消了标记、走不通时是否继续尝试其他方向，以及剪枝是否过严（例如奇偶剪枝对负数取了余）。
mistake-loses-large-paths = 程序漏掉了一条路径，但小数据都是对的。请检查是否有上限设得太小，或剪枝过严。
mistake-loses-full-paths = 程序漏掉了走遍所有空格的路径。格子数差了 1：T 步需要 T + 1 个格子（包括 S 和 D）。
mistake-loses-detours = 程序漏掉了需要绕路的路径。只有剩余步数小于到 D 的距离时才能剪枝，大于时不能。
mistake-loses-straight-paths = 程序漏掉了步数刚好够用的路径。剩余步数等于到 D 的距离时，搜索应当继续。
mistake-loses-a-direction = 程序漏掉了需要向{ $way }走的路径。请检查四个方向是否都写对了。
mistake-loses-an-edge = 程序漏掉了经过{ $edge }的路径。请检查边界判断。
way-up = 上
way-down = 下
way-left = 左
way-right = 右
edge-first-row = 第一行
edge-last-row = 最后一行
edge-first-column = 第一列
edge-last-column = 最后一列
mistake-parity = 缺少奇偶剪枝，或者它没有起作用。T 与 S 到 D 的距离奇偶性不同时，不用搜索就知道答案是 NO。请判断 (T + 距离) % 2 != 0；不要写 % 2 == 1，它对负数不成立。
mistake-parity-precedence = 奇偶剪枝没有起作用，因为 == 和 != 的优先级比 & 高。请加上括号，写成 (x & 1) == 0。
mistake-slow-per-case = 不论数据多小，程序对每组数据都做了同样多的大量工作，例如清空很大的数组。数组开 10 × 10 就够了。

## 依据

evidence-sanitizer = 对这份输入，sanitizer 报告：{ $report }
evidence-trace = 对这份输入，程序报错：{ $report }
evidence-debug-passes = 用 -O0 编译成调试版本后，程序能通过这份输入。
evidence-with-warning = { $evidence }编译器对这一行有警告：{ $warning }
evidence-exception = Windows 报告：{ $cause }。
evidence-larger-stack = 把栈加大到 { $mib } MiB 后，程序不再崩溃。
evidence-reads-nothing = 这一行打开了文件，而程序完全没有读标准输入。
evidence-writes-a-file = 这一行打开了文件；程序写了一个文件，却没有任何输出。
evidence-right-once-tidied = 去掉多余的文字并改成大写后，程序对这份输入的答案是对的。
evidence-stray-line = 这是程序输出的第 { $number } 行。
evidence-silent = 给它 { $cases } 组简单的数据，程序正常结束，却没有输出。
evidence-answers-for-one-case = 只给它这份输入中的一组数据，程序输出了 { $answers } 个答案。
evidence-layout = 程序通不过一份简单的数据，但{ $how }之后就能通过。
layout-no-breaks = 去掉所有换行
layout-no-breaks-after-rows = 去掉迷宫各行末尾的换行
layout-no-break-after-header = 去掉 N M T 后面的换行
layout-spaced = 在格子之间加上空格
layout-blank-after-header = 在 N M T 后面加上空行
layout-crlf = 把每行的结尾改成两个字符
layout-counted = 在开头加上数据组数
evidence-without-rows = 只有删掉这组数据的迷宫，程序才能答对后面的数据。
evidence-never-ends = 只给它 0 0 0，程序也不会结束。
evidence-answers-the-end = 只给它 0 0 0，程序也输出了一个答案。
evidence-stops-early = 给它 { $cases } 组简单的数据，程序输出 { $answers } 个答案就结束了。
evidence-passes-alone = 单独运行第 { $case } 组时，答案是对的。
evidence-walls-hide-it = { $evidence }在它的下方和右方补上墙之后，不单独运行也能答对。
evidence-suspects = { $evidence }编译器怀疑这些变量：{ $names }
evidence-order = 把一份小数据倒过来给它，有 { $changed } 个答案变了。
evidence-exchanged-header = 简单的正方形迷宫都能通过；长方形的通不过，但把输入中的 N 和 M 对调后就能通过。
evidence-made-square = 简单的正方形迷宫都能通过；有一个长方形的通不过，但用墙把它补成正方形后就能通过。
evidence-one-answer = { $cases } 组小数据它全都回答 { $answer }，其中 { $wrong } 组是错的。
evidence-one-route = 在 { $mazes } 个有多个可行 T 的小迷宫中，它最多只对一个 T 回答 YES。
evidence-revisits = { $cases } 组小数据中有 { $wrong } 组被错答成 YES，每一组都存在这样的走法。
evidence-arrives-early = { $cases } 组小数据中有 { $wrong } 组被错答成 YES，每一组都存在不到 T 步的路径。
evidence-off-by-one = 对 { $cases } 组小数据，它给出的都是 { $steps } 时的正确答案。
evidence-walled-in = 有 { $wrong } 组小数据被错答成 YES，在迷宫外面围一圈墙之后就都答对了。
evidence-crosses-walls = 有 { $cases } 组小数据的 D 被墙隔开，它却回答 YES。如果没有墙，每个答错的 YES 都是对的。
evidence-loses-paths = { $cases } 组小数据中有 { $lost } 组被错答成 NO，没有一组被错答成 YES。
evidence-only-large = 即使单独运行这一组，它也回答 NO；而 { $cases } 组小数据它全都答对了。
evidence-parity = 在 T 的奇偶性不符的空旷迷宫上程序超时，而把 S 用墙围住后就很快。
evidence-per-case = 把最小的一组数据重复 { $cases } 次，程序要 { $many } 毫秒；只有一组时是 { $one } 毫秒。

## 报告

error = 错误：
note = 提示：
warning = 警告：
seed = 随机种子 { $seed }
compiling = 正在编译
unit-mazes = 个迷宫
watching = 等待 { $file } 再次保存。按 Ctrl-C 结束。
nothing-to-draw = 没有发现错误，所以没有画图
copies-interfere = { $program } 与另一个副本同时运行时出错，单独运行则正常（例如两者写同一个文件），所以改为单独评测；用 -j 1 可以从一开始就这样做
headline = 程序 { $subject }
headline-case = 程序 { $subject }，第 { $case } 组（共 { $cases } 组）
headline-file = 程序 { $subject }，输入共 { $cases } 组
headline-cut-short = { $headline }（{ $how }）
diagnosis-cut-short = 尚未诊断完毕就已停止
shrinking-cut-short = 尚未缩小完毕就已停止
other-finding = 另有{ $verdict }：{ $file }
other-unconfirmed = 另有{ $verdict }：只出现过一次，没有再次运行
label-mistake = 错误原因
label-also = 另外
label-line = 位置
label-evidence = 依据
label-input = 输入
label-that-case = 该组数据
label-one-case = 其中一组
label-expected = 正确答案
label-got = 程序输出
label-why = 理由
label-cause = 现象
label-repeats = 能否重现
label-about = 说明
label-output = 全部输出
label-stderr = 标准错误
label-size = 规模
label-saved = 已保存
label-file = 文件
label-replay = 重现命令
label-advice = 建议
label-now-passes = 现已通过
label-still-fails = 仍未通过
label-over-budget = 超出预算
label-unconfirmed = 未确认
label-skipped = 已跳过
label-mazes = 迷宫数
label-judged = 判定方式
label-cases = 数据组数
got-nothing = 没有输出
got-empty-line = 一个空行
walk-heading = T = { $steps } 时，走法如下：
expected-and-got = 正确答案是 { $expected }，程序输出 { $got }
intermittent = 时对时错：对这份输入再运行 { $runs } 次，有 { $failed } 次出错
size-smallest = 这是会出错的最小输入
size-smallest-found = 这是找到的最小输入
size-clean = { $size }；不超过 { $cells } 格的迷宫都不会出错
size-unproved = { $size }；更小的输入也可能出错
earlier-heading = 之前发现的 { $all } 份出错数据中，现已通过 { $passing } 份
passed = 通过了 { $cases } 组数据；最慢的文件用时 { $seconds } 秒（限时 { $limit } 秒）。
too-costly = 有 { $cases } 组数据用时过长（多数正确的程序也是如此），既不算通过也不算出错
if-refused = 如果评测机仍不通过，请确认提交的就是这个文件、题号是 1010、语言选对了（G++ 和 C++ 是不同的编译器），并处理下面的警告（如果有）。加上 `--time 60` 可以测得更久。
slow-on-hard-data-line = 与多数能通过的程序一样，它在最难的 6x6 迷宫上比较慢。
interrupted = 已中断。
unfinished = 未完成：--time 的时间已用完。已测的 { $cases }没有出错，其余的还没有测。
nothing-so-far = 到目前为止，在 { $subjects } 中没有发现错误。
too-little = 测试的数据太少，不能算通过。
only-warnings = { $subjects } 只有警告。
nothing-found = 在 { $subjects } 中没有发现错误。
seen-once = { $verdict }：只出现过一次，没有单独再次运行
judged-by = { $exhaustive } 个迷宫用穷举搜索，{ $frontier } 个用 frontier
cases-and-yes = { $cases } 组，其中 { $yes } 组是 YES（{ $percent }%）
given-up = { $list }（既不算通过也不算出错）
given-up-by = { $subject } 有 { $cases } 组
right-programs-time-out = 程序在这些数据上超时，但正确的程序也会如此
frontier-unchecked = 穷举搜索算不完的迷宫，frontier 无法自己检验自己
later-stages = 后面的阶段
spared-mazes = 它和多数正确程序一样在这类迷宫上很慢，所以略过了含 { $mazes } 个迷宫的文件
near-open-files = 墙很少的迷宫
time-ran-out = 还没做完，--time 就用完了
side-above = 其中有边长超过 { $side } 的迷宫（--max-side）
no-sanitizers = 这个编译器不支持，所以查不出下标越界
short-no-maze = 还没生成第一个迷宫，--time 就用完了
short-no-fuzzing = 模糊测试还没跑完种子和语料，--time 就用完了
short-unconfirmed = 出现了一次错误，但来不及确认时间就用完了
short-not-repeated = 在同一进程中运行 { $cases } 组数据后，模糊测试器自带的检查认为有一个答案是错的；再次运行并与标准答案比较时却是对的。请检查是否有状态在多次调用中累积。这组数据是：{ $case }
short-no-work = 没有任务，所以什么也没有测试；--shard 是否分得太多了？
short-no-answer = 没有一组数据在限制之内得到回答，所以什么也没有测试
short-no-yes = 答案为 YES 的数据全都超出预算，所以需要搜索的部分都没有测到

## 警告

advice-slow-on-hard-data = 与多数能通过的程序一样，它在几乎没有墙、T 最大的迷宫上比较慢。要通过更难的数据，可以在每一步做洪水填充，并统计剩下的黑白两色格子数
advice-trailing-spaces = 行尾有空格时程序会出错，而评测数据可能就是这样。请把每行当作一个字符串读入（scanf("%s") 或 cin >> row），或用 scanf(" %c") 读每个格子，不要恰好跳过一个字符
advice-crlf = 行尾是 CRLF 时程序会出错，而在 Windows 上生成的数据就是这样。请把每行当作一个字符串读入，不要恰好跳过一个字符
advice-no-terminator = 缺少结尾的 0 0 0 时，程序会卡住或出错。请在输入结束时也停止，例如 while (scanf("%d %d %d", &n, &m, &t) == 3 && n)
advice-untidy-input = 程序通不过这个文件的原样内容，但同样的数据整理成标准格式后就能通过。`tempter validate` 会指出哪里不规范
advice-side-seven = 边长为 7（比题目上限大 1）时程序会出错。请检查数组是否留有余量
advice-slow-on-long-path = 有一条长路径让程序超时了，而只带奇偶剪枝的搜索三分之一秒就能找到它。请检查是否有死循环，或每一步是否做了很慢的事，例如复制整个迷宫
advice-undefined = 程序在这里的答案是对的，但在评测机上未必。{ $text }{ $evidence }
advice-large-stack = 评测机的 G++ 只给 2 MiB 的栈，这时程序会崩溃。请把大数组改成全局变量或 static
advice-windows-header = { $header } 不是标准头文件，评测机上可能没有，这里用了替代品。请删掉它，改为包含真正需要的头文件，例如 <stdio.h>
advice-microsoft-function = 只有微软的编译器一定有 { $name }，这里用了替代品。请改用 { $standard }
advice-gets = 新的编译器已经没有 gets 了，这里用了替代品。请用 scanf("%s") 或 cin 读入每一行
advice-missing-header = { $name } 需要 #include <{ $header }>，这里已自动补上。评测机不会这样做，请自己加上
advice-name-clash = 标准库中已经有 { $name } 这个名字，这里已自动改名。请给它换个名字，否则在评测机上可能编译错误
advice-pause = 评测机运行在 Windows 上，system("pause") 会输出提示并等待按键。提交前请删掉它
advice-fflush = fflush(stdin) 在这里不起作用，但在评测机上会丢掉还没读的输入。请删掉它，改用 scanf(" %c") 或 scanf("%s") 跳过换行
advice-class-name = 评测机运行的是不在任何包中的 Main 类，而这个类是 { $class }。提交前请改名
