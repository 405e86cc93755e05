<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AdalineWords</name>
    <message>
        <source>Adaline</source>
        <translation>Adaline</translation>
    </message>
    <message>
        <source>and every row, right or wrong, draws z towards its y:</source>
        <translation>每个样本无论对错，都把 z 拉向它的 y：</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>The weights have grown so large that training has stopped.</source>
        <translation>权重已大到使训练停止。</translation>
    </message>
    <message>
        <source>Its error y − z: %1 → %2</source>
        <translation>它的误差 y − z：%1 → %2</translation>
    </message>
    <message>
        <source>The step overshoots, so the error grows: η is too large.</source>
        <translation>这一步越过了目标，误差反而变大：η 太大。</translation>
    </message>
    <message>
        <source>Mean squared error:</source>
        <translation>均方误差：</translation>
    </message>
    <message>
        <source>At η = %1 a step overshoots its own row, and the next overshoots further. At η = %2 that cannot happen.</source>
        <translation>η = %1 时，每一步都越过目标，下一步越得更远。η = %2 时不会这样。</translation>
    </message>
    <message>
        <source>It lowers the mean squared error, from %1 to %2. It does not count wrong rows.</source>
        <translation>它把均方误差从 %1 降到 %2，但不统计误分类样本数。</translation>
    </message>
    <message>
        <source>The mean squared error goes from %1 to %2, and so does not fall: each row&apos;s step undoes the others.</source>
        <translation>均方误差从 %1 变为 %2，并未下降：每个样本的更新都抵消了其他样本的。</translation>
    </message>
</context>
<context>
    <name>AveragedWords</name>
    <message>
        <source>Averaged</source>
        <translation>平均感知机</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>The answer is the mean of the lines after every visit.</source>
        <translation>最终结果是每次访问样本后各决策边界的平均。</translation>
    </message>
    <message>
        <source>Mean = sum of the lines / %1. Its wrong rows: %2</source>
        <translation>平均 = 各边界之和 / %1。其误分类样本数：%2</translation>
    </message>
    <message>
        <source>Its answer is the mean of all its lines, the early ones too.</source>
        <translation>它的答案是所有决策边界（包括早期的）的平均。</translation>
    </message>
    <message>
        <source>Corrections cease in epoch %1. Its answer, the mean of all its lines, moves on.</source>
        <translation>更新在第 %1 轮停止。它的答案是所有直线的平均，仍在移动。</translation>
    </message>
</context>
<context>
    <name>BatchWords</name>
    <message>
        <source>Batch</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>and after each epoch, all the wrong rows move the line together:</source>
        <translation>每轮结束后，所有误分类样本一起移动决策边界：</translation>
    </message>
    <message>
        <source>This row adds nothing to the epoch&apos;s sum Δ.</source>
        <translation>这个样本不改变本轮的总和 Δ。</translation>
    </message>
    <message>
        <source>Its correction is added to the epoch&apos;s sum Δ:</source>
        <translation>它的更新量加入本轮的总和 Δ：</translation>
    </message>
    <message>
        <source>The line stays until the epoch ends.</source>
        <translation>本轮结束前，决策边界不动。</translation>
    </message>
    <message>
        <source>The epoch ends, and the sum moves the line:</source>
        <translation>本轮结束，总和移动决策边界：</translation>
    </message>
    <message>
        <source>Rows that pull at the line:</source>
        <translation>拉动决策边界的样本数：</translation>
    </message>
</context>
<context>
    <name>Circuits</name>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>阶跃函数</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
</context>
<context>
    <name>DataWords</name>
    <message>
        <source>All listings</source>
        <translation>全部商品信息</translation>
    </message>
    <message>
        <source>Fourteen listings</source>
        <translation>十四条商品信息</translation>
    </message>
    <message>
        <source>Four listings</source>
        <translation>四条商品信息</translation>
    </message>
    <message>
        <source>AND gate</source>
        <translation>与门</translation>
    </message>
    <message>
        <source>OR gate</source>
        <translation>或门</translation>
    </message>
    <message>
        <source>NAND gate</source>
        <translation>与非门</translation>
    </message>
    <message>
        <source>NOR gate</source>
        <translation>或非门</translation>
    </message>
    <message>
        <source>XOR gate</source>
        <translation>异或门</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>你的数据</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>样本数：%1</translation>
    </message>
    <message>
        <source>price</source>
        <translation>标价</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>参考价</translation>
    </message>
    <message>
        <source>Listing price, thousand UAH</source>
        <translation>标价（千格里夫纳）</translation>
    </message>
    <message>
        <source>Reference price, thousand UAH</source>
        <translation>参考价（千格里夫纳）</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>bait</source>
        <translation>诱饵</translation>
    </message>
    <message>
        <source>honest</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>正类</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>负类</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>类别 %1</translation>
    </message>
    <message>
        <source>new</source>
        <translation>全新</translation>
    </message>
    <message>
        <source>very good</source>
        <translation>很好</translation>
    </message>
    <message>
        <source>good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>a collector&apos;s item</source>
        <translation>收藏品</translation>
    </message>
    <message>
        <source>a typo: one zero too many</source>
        <translation>笔误：多写了一个零</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>%1, %2 GB, %3, condition: %4</source>
        <translation>%1，%2 GB，%3 年，成色：%4</translation>
    </message>
    <message>
        <source>Price %1 UAH, reference %2 UAH</source>
        <translation>标价 %1 格里夫纳，参考价 %2 格里夫纳</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1（已编辑）</translation>
    </message>
    <message>
        <source>Cheaper listings</source>
        <translation>较便宜的商品</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不变换</translation>
    </message>
    <message>
        <source>Standardised</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Log ratio and its square</source>
        <translation>对数比及其平方</translation>
    </message>
    <message>
        <source>Sum and product</source>
        <translation>和与积</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>平方</translation>
    </message>
    <message>
        <source>%1, standardised</source>
        <translation>%1（标准化）</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>和</translation>
    </message>
    <message>
        <source>product</source>
        <translation>积</translation>
    </message>
    <message>
        <source>E or F: ink in 2 halves</source>
        <translation>E 还是 F：上下两半的墨量</translation>
    </message>
    <message>
        <source>E or F: ink in 4 quarters</source>
        <translation>E 还是 F：四个区域的墨量</translation>
    </message>
    <message>
        <source>E or F: 400 pixels</source>
        <translation>E 还是 F：400 个像素</translation>
    </message>
    <message>
        <source>features: %1</source>
        <translation>特征数：%1</translation>
    </message>
    <message>
        <source>ink above</source>
        <translation>上半墨量</translation>
    </message>
    <message>
        <source>ink below</source>
        <translation>下半墨量</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>The learning rate must be a finite number above 0.</source>
        <translation>学习率必须是大于 0 的有限数。</translation>
    </message>
    <message>
        <source>The weights and the bias must be finite numbers.</source>
        <translation>权重和偏置必须是有限数。</translation>
    </message>
    <message>
        <source>Give one weight for each feature: this data has %1.</source>
        <translation>每个特征需要一个权重：这些数据有 %1 个特征。</translation>
    </message>
    <message>
        <source>The epoch limit must be from 1 to %1.</source>
        <translation>轮次上限必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>The network cannot have that number of hidden neurons.</source>
        <translation>网络不能有这么多（或这么少）的隐藏神经元。</translation>
    </message>
    <message>
        <source>The regularisation C must be a finite number above 0.</source>
        <translation>正则化参数 C 必须是大于 0 的有限数。</translation>
    </message>
    <message>
        <source>These numbers have too many digits for exact arithmetic. Round the data, the start and the learning rate, or use float arithmetic.</source>
        <translation>这些数的位数太多，无法精确计算。请减少数据、初始值和学习率的小数位数，或改用浮点运算。</translation>
    </message>
    <message>
        <source>The numbers overflow. Use a smaller learning rate or start, or scale the data down.</source>
        <translation>数值溢出。请减小学习率或初始值，或缩小数据。</translation>
    </message>
    <message>
        <source>There are no rows to learn from. Add some.</source>
        <translation>没有可供学习的样本。请先添加。</translation>
    </message>
    <message>
        <source>All rows are of one class. Add a row of the other class.</source>
        <translation>所有样本都属于同一类。请添加另一类的样本。</translation>
    </message>
    <message>
        <source>This needs exactly two features, and the data has %1. Choose two (--feature).</source>
        <translation>这里需要恰好两个特征，而数据有 %1 个。请选择两个（--feature）。</translation>
    </message>
    <message>
        <source>There is not enough memory. Use less data.</source>
        <translation>内存不足。请减少数据量。</translation>
    </message>
    <message>
        <source>A feature’s value must be a finite number.</source>
        <translation>特征值必须是有限数。</translation>
    </message>
    <message>
        <source>The setting %1 is out of range. Choose one from %2 to %3.</source>
        <translation>设置值 %1 超出范围。请在 %2 到 %3 之间选择。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB. Keep fewer rows or columns.</source>
        <translation>文件超过 %1 MB 的上限。请减少样本或列。</translation>
    </message>
    <message>
        <source>This is a workbook or an archive, not a text table. Copy the cells and paste them into the window, or save the sheet as CSV.</source>
        <translation>这是工作簿或压缩包，不是文本表格。请复制单元格后粘贴到窗口中，或另存为 CSV。</translation>
    </message>
    <message>
        <source>There is no encoding called %1. Common ones are windows-1251, windows-1252, GBK and UTF-16LE.</source>
        <translation>没有名为 %1 的编码。常见的有 windows-1251、windows-1252、GBK 和 UTF-16LE。</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2 text. Choose the file’s encoding (--encoding), such as windows-1251, windows-1252, GBK or UTF-16LE, or save it as CSV UTF-8.</source>
        <translation>第 %1 行不是有效的 %2 文本。请选择文件的编码（--encoding），如 windows-1251、windows-1252、GBK 或 UTF-16LE，或另存为 CSV UTF-8。</translation>
    </message>
    <message>
        <source>The data has more than the limit of %1 rows. Keep fewer.</source>
        <translation>数据超过 %1 个样本的上限。请减少样本数。</translation>
    </message>
    <message>
        <source>Line %1 has more than the limit of %2 columns. Keep fewer.</source>
        <translation>第 %1 行超过 %2 列的上限。请减少列数。</translation>
    </message>
    <message>
        <source>A quotation mark on line %1 is never closed. Close it or remove it.</source>
        <translation>第 %1 行的引号没有闭合。请补全或删除。</translation>
    </message>
    <message>
        <source>No table was found. A table has rows of numbers with a label each, separated by commas, semicolons, tabs or spaces.</source>
        <translation>未找到表格。表格中每个样本由若干数字和一个标签组成，以逗号、分号、制表符或空格分隔。</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the table has columns. Remove the extra cells, or put quotation marks round a value that holds the separator, such as &quot;1,5&quot;.</source>
        <translation>第 %1 行的单元格多于表格的列数。请删除多余的单元格，或给含分隔符的值加引号，如 &quot;1,5&quot;。</translation>
    </message>
    <message>
        <source>%2 on line %1 is ambiguous: its mark may set off decimals or thousands. Choose the decimal mark (--decimal point or --decimal comma).</source>
        <translation>第 %1 行的 %2 有歧义：其中的符号可能是小数点，也可能是千位分隔符。请选择小数符号（--decimal point 或 --decimal comma）。</translation>
    </message>
    <message>
        <source>There is no column %1. The columns are %2.</source>
        <translation>没有 %1 这一列。现有的列是 %2。</translation>
    </message>
    <message>
        <source>More than one column is called %1. Choose it by its number, counted from 1.</source>
        <translation>有多列都叫 %1。请按从 1 开始的列号选择。</translation>
    </message>
    <message>
        <source>Column %1 cannot be both a feature and the label. Choose another label (--label) or feature (--feature).</source>
        <translation>列 %1 不能既是特征又是标签。请另选标签（--label）或特征（--feature）。</translation>
    </message>
    <message>
        <source>The table has no column of numbers beside the label. Add one, or choose another label (--label).</source>
        <translation>除标签外，表格中没有数值列。请添加一列，或另选标签（--label）。</translation>
    </message>
    <message>
        <source>No usable row has the label %1. The classes are %2.</source>
        <translation>没有可用的样本带有标签 %1。现有的类别是 %2。</translation>
    </message>
    <message>
        <source>%1 cannot be both the positive and the negative class. Choose two classes.</source>
        <translation>%1 不能既是正类又是负类。请选择两个类别。</translation>
    </message>
    <message>
        <source>Column %1 has only one class, %2. Add rows of a second class, or choose another label (--label).</source>
        <translation>列 %1 只有一个类别 %2。请添加另一类的样本，或另选标签（--label）。</translation>
    </message>
    <message>
        <source>Line %1 has the stray label %2, where other rows have %3 or %4. Correct it, or choose both classes (--positive and --negative) to leave it out.</source>
        <translation>第 %1 行有异常标签 %2，而其他样本是 %3 或 %4。请改正，或同时指定两个类别（--positive 和 --negative）以略过它。</translation>
    </message>
    <message>
        <source>Column %2 has more than two classes: %4. The rarest, %3, is first on line %1. Choose the classes (--positive, --negative) or another label (--label).</source>
        <translation>列 %2 有两个以上的类别：%4。最少见的 %3 首次出现在第 %1 行。请选择类别（--positive、--negative）或另选标签（--label）。</translation>
    </message>
    <message>
        <source>Column %1 has too many different values to be a label. Choose the column that holds the classes (--label).</source>
        <translation>列 %1 的不同取值太多，不能作为标签。请选择存放类别的列（--label）。</translation>
    </message>
    <message>
        <source>This file is not a Perceptron Lab lesson, or it is damaged or cut short.</source>
        <translation>此文件不是 Perceptron Lab 课程，或已损坏、不完整。</translation>
    </message>
    <message>
        <source>This lesson has format version %1, and needs a newer Perceptron Lab.</source>
        <translation>此课程的格式版本为 %1，需要更新版本的 Perceptron Lab。</translation>
    </message>
    <message>
        <source>This lesson is damaged: %1 is missing or has an impossible value.</source>
        <translation>课程已损坏：%1 缺失或取值无效。</translation>
    </message>
    <message>
        <source>Every row has a missing or unreadable value: on line %1, column %2 holds %3. Choose other columns (--feature, --label).</source>
        <translation>每一个样本都有缺失或无法识别的值：第 %1 行的列 %2 是 %3。请另选列（--feature、--label）。</translation>
    </message>
    <message>
        <source>The numbers are so small that every w·x would round to 0. Scale the data up, or use a larger learning rate.</source>
        <translation>数值太小，每个 w·x 都会被舍入为 0。请放大数据，或增大学习率。</translation>
    </message>
    <message>
        <source>This run has %1 steps, and a file of its steps may have at most %2. Use fewer epochs or rows.</source>
        <translation>这次运行有 %1 步，而步骤文件最多只能有 %2 步。请减少轮次或样本。</translation>
    </message>
    <message>
        <source>This lesson is damaged or cut short: its JSON breaks off at or just before line %1. Look there for a missing or extra comma, quotation mark or bracket.</source>
        <translation>课程文件已损坏或不完整：JSON 在第 %1 行或其前面中断。请检查那里是否缺少或多了逗号、引号或括号。</translation>
    </message>
    <message>
        <source>The margin must be a finite number, 0 or more.</source>
        <translation>间隔必须是不小于 0 的有限数。</translation>
    </message>
    <message>
        <source>Unpacked, the table is larger than the limit of %1 MB. Keep fewer rows or columns.</source>
        <translation>解压后的表格超过 %1 MB 的上限。请减少样本或列。</translation>
    </message>
    <message>
        <source>This workbook or archive is damaged or cut short. Save it again, or save the sheet as CSV.</source>
        <translation>此工作簿或压缩包已损坏或不完整。请重新保存，或把工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>There is no sheet %1: this file is not a workbook.</source>
        <translation>没有工作表 %1：此文件不是工作簿。</translation>
    </message>
    <message>
        <source>There is no sheet %1. The sheets are %2.</source>
        <translation>没有工作表 %1。现有工作表：%2。</translation>
    </message>
    <message>
        <source>Row %1 has a formula whose result was not saved. Open the workbook in a spreadsheet program, and save it again.</source>
        <translation>第 %1 行的公式没有保存结果。请用电子表格程序打开工作簿并重新保存。</translation>
    </message>
    <message>
        <source>This file is compressed or packed (%1). Unpack it, and open the table inside.</source>
        <translation>此文件经过压缩或打包（%1）。请先解压，再打开其中的表格。</translation>
    </message>
    <message>
        <source>This is a binary file, not a text table. Save the data as CSV.</source>
        <translation>这是二进制文件，不是文本表格。请把数据另存为 CSV。</translation>
    </message>
    <message>
        <source>This is a binary file (%1), not a text table. Save the data as CSV.</source>
        <translation>这是二进制文件（%1），不是文本表格。请把数据另存为 CSV。</translation>
    </message>
    <message>
        <source>Line %1 cannot be read. Write it in a form such as %2.</source>
        <translation>无法读取第 %1 行。请写成 %2 这样的形式。</translation>
    </message>
    <message>
        <source>The list on line %1 does not have one entry for each row. Keep only the rows and their labels.</source>
        <translation>第 %1 行的列表与样本数不一致。请只保留样本及其标签。</translation>
    </message>
    <message>
        <source>Line %1 has “...” in place of some of the data. Print all of it, or save it as CSV.</source>
        <translation>第 %1 行用“...”省略了部分数据。请完整输出，或另存为 CSV。</translation>
    </message>
    <message>
        <source>A second table starts on line %1. Keep one table.</source>
        <translation>第 %1 行开始了第二个表格。请只保留一个。</translation>
    </message>
    <message>
        <source>%2 on line %1 may be a point or a single number. Give each coordinate a column of its own, or choose the decimal mark (--decimal comma).</source>
        <translation>第 %1 行的 %2 可能是一个点，也可能是一个数。请让每个坐标各占一列，或选择小数点符号（--decimal comma）。</translation>
    </message>
    <message>
        <source>The last column, %1, does not have two classes. The label is probably %2: choose it (--label).</source>
        <translation>最后一列 %1 不是两类。标签可能是 %2：请选择它（--label）。</translation>
    </message>
    <message>
        <source>The share of rows to hold back must be above 0 and below 1.</source>
        <translation>留出样本的比例必须大于 0 且小于 1。</translation>
    </message>
    <message>
        <source>The test rows must have the same features as the training rows. They have %1, not %2.</source>
        <translation>测试样本的特征必须与训练样本相同。它们有 %1 个特征，而不是 %2 个。</translation>
    </message>
    <message>
        <source>Choose two different letters from A to Z.</source>
        <translation>请从 A 到 Z 中选两个不同的字母。</translation>
    </message>
    <message>
        <source>The training rows have a column %1, and the test rows have only %2. Give the columns the same names in both.</source>
        <translation>训练样本有 %1 列，而测试样本只有 %2。请让两边的列名相同。</translation>
    </message>
    <message>
        <source>The training rows have the classes %1 and %2, and the test rows have %3. Give the classes the same names in both.</source>
        <translation>训练样本的类别是 %1 和 %2，而测试样本是 %3。请让两边的类别名称相同。</translation>
    </message>
    <message>
        <source>The units of column %1 differ: %2 in the training rows, and %3 in the test rows. Nothing is converted, so use one unit in both.</source>
        <translation>%1 列的单位不同：训练样本是 %2，测试样本是 %3。程序不做换算，请在两边使用同一单位。</translation>
    </message>
    <message>
        <source>This workbook is packed as Zip64, which cannot be read. Save it again in a spreadsheet program, or save the sheet as CSV.</source>
        <translation>此工作簿以 Zip64 打包，无法读取。请在电子表格程序中重新保存，或将工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>This is JSON, not a table. Save the data as CSV.</source>
        <translation>这是 JSON，不是表格。请将数据另存为 CSV。</translation>
    </message>
    <message>
        <source>Line %1 has a calculation, or a mark that changes the data. Nothing is run as code, so give only the plain values.</source>
        <translation>第 %1 行含有运算或会改变数据的符号。程序不会运行代码，请只给出数值本身。</translation>
    </message>
    <message>
        <source>The label may be column %1 or column %2. Choose it (--label).</source>
        <translation>标签可能是 %1 列，也可能是 %2 列。请选择（--label）。</translation>
    </message>
    <message>
        <source>Columns %1 to %2 are one label: each row has a 1 in just one of them. Choose the one that stands against the rest (--label).</source>
        <translation>%1 列到 %2 列合起来是一个标签：每行只有其中一列为 1。请选择与其余类别相对的那一列（--label）。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Rows</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Rows of class +1</source>
        <translation>+1 类的样本数</translation>
    </message>
    <message>
        <source>The learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Epochs of the whole run</source>
        <translation>整个训练的轮次数</translation>
    </message>
    <message>
        <source>Corrections of the whole run</source>
        <translation>整个训练的更新次数</translation>
    </message>
    <message>
        <source>The fewest corrections in one epoch</source>
        <translation>单个轮次中最少的更新次数</translation>
    </message>
    <message>
        <source>Wrong rows at the end</source>
        <translation>结束时的误分类样本数</translation>
    </message>
    <message>
        <source>Wrong rows now</source>
        <translation>当前的误分类样本数</translation>
    </message>
    <message>
        <source>The weights and bias now</source>
        <translation>当前的权重和偏置</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>测试样本</translation>
    </message>
    <message>
        <source>Wrong test rows at the end</source>
        <translation>最终误分类的测试样本数</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” is a pipe or a device, not a file. Nothing was saved.</source>
        <translation>“%1”是管道或设备，不是文件。未保存任何内容。</translation>
    </message>
    <message>
        <source>“%1” is a table that you opened. Replacing it loses all that it holds now.</source>
        <translation>“%1”是您打开过的表格。替换后，其现有内容将全部丢失。</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>“%1”已存在。</translation>
    </message>
    <message>
        <source>Choose another name…</source>
        <translation>换个名称…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Formulas</name>
    <message>
        <source>Rows wrong: %1</source>
        <translation>误分类样本数：%1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>, so %1:</source>
        <translation>，判为%1：</translation>
    </message>
    <message>
        <source>(fixed)</source>
        <translation>（固定）</translation>
    </message>
    <message>
        <source>and likewise for %1 more weights</source>
        <translation>其余 %1 个权重同理</translation>
    </message>
    <message>
        <source>from %1 more features</source>
        <translation>来自其余 %1 个特征</translation>
    </message>
    <message>
        <source>Rows that its answer gets wrong: %1</source>
        <translation>其答案的误分类样本数：%1</translation>
    </message>
</context>
<context>
    <name>GateWords</name>
    <message>
        <source>change of the truth table</source>
        <translation>修改真值表</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>与门</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>或门</translation>
    </message>
    <message>
        <source>NAND</source>
        <translation>与非门</translation>
    </message>
    <message>
        <source>NOR</source>
        <translation>或非门</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>异或门</translation>
    </message>
    <message>
        <source>XNOR</source>
        <translation>同或门</translation>
    </message>
    <message>
        <source>Rows right: %1 of 4</source>
        <translation>正确的样本：%1 / 4</translation>
    </message>
    <message>
        <source>One neuron gets at most %1 of 4 here.</source>
        <translation>一个神经元在这里最多答对 4 个样本中的 %1 个。</translation>
    </message>
    <message>
        <source>A line with both ▲ on one side has their whole diagonal on that side, and the same goes for ●. But the diagonals cross, and no point is on both sides.</source>
        <translation>若两个 ▲ 在直线同一侧，它们之间的对角线也在这一侧，● 也是如此。但两条对角线相交，而一个点不可能同时在两侧。</translation>
    </message>
    <message>
        <source>The line has every ▲ on the side where the neuron fires, and every ● on the other. A weight says how much its input matters; the threshold says how much it takes to fire.</source>
        <translation>所有 ▲ 都在神经元激活的一侧，所有 ● 在另一侧。权重表示输入有多重要，阈值表示需要多大才会激活。</translation>
    </message>
    <message>
        <source>One neuron can get all four. Drag the numbers or the line until the table has no ✗, or choose “Learn it”.</source>
        <translation>一个神经元可以四个样本全对。拖动数字或直线，直到表中没有 ✗，或选择“让它学习”。</translation>
    </message>
    <message>
        <source>One neuron can learn %1 of the %2 truth tables</source>
        <translation>一个神经元能学会 %2 张真值表中的 %1 张</translation>
    </message>
    <message>
        <source>It cannot learn: %1</source>
        <translation>学不会的：%1</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Next control, press it</source>
        <translation>下一个控件，按下它</translation>
    </message>
    <message>
        <source>Move the chosen slider</source>
        <translation>移动选中的滑块</translation>
    </message>
    <message>
        <source>On the Data page</source>
        <translation>在“数据”页</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>About Perceptron Lab</source>
        <translation>关于 Perceptron Lab</translation>
    </message>
    <message>
        <source>Shows how a perceptron learns, one correction at a time.</source>
        <translation>一次一次更新地展示感知机如何学习。</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later.</source>
        <translation>自由软件，遵循 GNU GPL 第 3 版或更新版本。</translation>
    </message>
    <message>
        <source>Made with Qt %1.</source>
        <translation>使用 Qt %1 构建。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
</context>
<context>
    <name>LearnerWords</name>
    <message>
        <source>Rosenblatt</source>
        <translation>罗森布拉特</translation>
    </message>
    <message>
        <source>and moves the line when it is wrong, or right by no more than %1:</source>
        <translation>误分类或间隔不超过 %1 时，就移动决策边界：</translation>
    </message>
    <message>
        <source>and moves the line when it is wrong:</source>
        <translation>误分类时就移动边界：</translation>
    </message>
    <message>
        <source>was wrong</source>
        <translation>原为误分类</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>误分类</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>too close</source>
        <translation>太近</translation>
    </message>
    <message>
        <source>on the line</source>
        <translation>在边界上</translation>
    </message>
    <message>
        <source>No correction: the line stays.</source>
        <translation>不更新：边界不动。</translation>
    </message>
    <message>
        <source>The answer was right, but within the margin of %1.</source>
        <translation>结果正确，但落在间隔 %1 之内。</translation>
    </message>
    <message>
        <source>So o counts as wrong.</source>
        <translation>所以 o 按误分类处理。</translation>
    </message>
    <message>
        <source>This correction cannot move its own row.</source>
        <translation>这次更新改变不了这个样本的 z。</translation>
    </message>
    <message>
        <source>Nearer to the right side, but still wrong.</source>
        <translation>离正确的一侧更近了，但仍是误分类。</translation>
    </message>
    <message>
        <source>Now it is on the right side.</source>
        <translation>现在它在正确的一侧了。</translation>
    </message>
    <message>
        <source>%1 of this row: %2 → %3</source>
        <translation>此样本的 %1：%2 → %3</translation>
    </message>
    <message>
        <source>Before it</source>
        <translation>本轮之前</translation>
    </message>
    <message>
        <source>After it</source>
        <translation>本轮之后</translation>
    </message>
    <message>
        <source>Corrections in this epoch:</source>
        <translation>本轮的更新次数：</translation>
    </message>
    <message>
        <source>The thin lines are those that the rule tried in this epoch. The thick one is where the epoch left it.</source>
        <translation>细线是算法在这一轮试过的边界，粗线是这一轮结束时的边界。</translation>
    </message>
    <message>
        <source>The rule sees only this row.</source>
        <translation>算法只看这一个样本。</translation>
    </message>
    <message>
        <source>was on the line</source>
        <translation>原在边界上</translation>
    </message>
    <message>
        <source>A row with z = 0 is always corrected.</source>
        <translation>z = 0 的样本总是触发更新。</translation>
    </message>
    <message>
        <source>Now its z is exactly 0.</source>
        <translation>现在它的 z 恰好为 0。</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>恰为 0</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A weight says how much an input matters. The step fires if the sum passes the threshold.</source>
        <translation>权重表示一个输入有多重要。总和超过阈值，阶跃函数就输出 1。</translation>
    </message>
    <message>
        <source>A lower threshold turns AND into OR</source>
        <translation>降低阈值，与门变成或门</translation>
    </message>
    <message>
        <source>The weights are the same, and now one input is enough.</source>
        <translation>权重不变，现在一个输入就够了。</translation>
    </message>
    <message>
        <source>Turn every sign over, and AND becomes NAND</source>
        <translation>所有符号取反，与门变成与非门</translation>
    </message>
    <message>
        <source>The line stays where it was. Its two sides change places.</source>
        <translation>决策边界原地不动，两侧互换。</translation>
    </message>
    <message>
        <source>NOR is OR turned over</source>
        <translation>或非门是取反的或门</translation>
    </message>
    <message>
        <source>It fires only when both inputs are silent.</source>
        <translation>只有两个输入都为 0 时才激活。</translation>
    </message>
    <message>
        <source>The threshold moves across and becomes a bias</source>
        <translation>把阈值移到不等式左边，就成了偏置</translation>
    </message>
    <message>
        <source>Nobody has to set the weights by hand</source>
        <translation>权重不必手工设定</translation>
    </message>
    <message>
        <source>Epoch by epoch, it learns AND</source>
        <translation>一轮又一轮，它学会了与门</translation>
    </message>
    <message>
        <source>A random start finds another line</source>
        <translation>随机初始值会找到另一条边界</translation>
    </message>
    <message>
        <source>The two diagonals cross, so no line can keep them apart.</source>
        <translation>两条对角线相交，任何直线都分不开它们。</translation>
    </message>
    <message>
        <source>Training on XOR goes round in a circle</source>
        <translation>在异或上训练只会原地打转</translation>
    </message>
    <message>
        <source>Two hidden neurons cut out a strip, and an AND gate fires inside it.</source>
        <translation>两个隐藏神经元切出一条带，与门在带内激活。</translation>
    </message>
    <message>
        <source>The hidden layer moves the points</source>
        <translation>隐藏层移动了这些点</translation>
    </message>
    <message>
        <source>In the space of h₁ and h₂, one line is enough.</source>
        <translation>在 h₁ 和 h₂ 的空间里，一条直线就够了。</translation>
    </message>
    <message>
        <source>A network can learn its hidden lines</source>
        <translation>网络能自己学会隐藏层的直线</translation>
    </message>
    <message>
        <source>From a raw table to two numbers</source>
        <translation>从原始表格到两个数</translation>
    </message>
    <message>
        <source>Four steps by hand</source>
        <translation>手算四步</translation>
    </message>
    <message>
        <source>One pass over the rows is an epoch</source>
        <translation>把所有样本过一遍就是一轮</translation>
    </message>
    <message>
        <source>Now add the listings that are too dear</source>
        <translation>现在加入太贵的商品信息</translation>
    </message>
    <message>
        <source>One curve reaches zero, the other never will</source>
        <translation>一条曲线降到零，另一条永远不会</translation>
    </message>
    <message>
        <source>More epochs cannot help</source>
        <translation>再多轮次也无济于事</translation>
    </message>
    <message>
        <source>Logistic regression gives a probability</source>
        <translation>逻辑回归给出概率</translation>
    </message>
    <message>
        <source>One way out: better features</source>
        <translation>一条出路：更好的特征</translation>
    </message>
    <message>
        <source>XOR is the same trouble in four points</source>
        <translation>异或是同一个难题，只有四个点</translation>
    </message>
    <message>
        <source>The other way out: more neurons</source>
        <translation>另一条出路：更多神经元</translation>
    </message>
    <message>
        <source>Two neurons draw two lines, and a third combines their answers.</source>
        <translation>两个神经元画两条直线，第三个把它们的答案合起来。</translation>
    </message>
    <message>
        <source>Two lines catch both kinds of bait</source>
        <translation>两条直线抓住两种诱饵</translation>
    </message>
    <message>
        <source>A perceptron weighs its inputs</source>
        <translation>感知机对输入加权</translation>
    </message>
    <message>
        <source>With b = −θ, the answer is y = sign(w·x + b). The bias is how easily it fires.</source>
        <translation>令 b = −θ，输出就是 y = sign(w·x + b)。偏置表示神经元有多容易被激活。</translation>
    </message>
    <message>
        <source>It corrects a row whenever y·z ≤ 0.</source>
        <translation>只要 y·z ≤ 0，就更新一次。</translation>
    </message>
    <message>
        <source>It stops after an epoch with no correction.</source>
        <translation>某一轮没有任何更新，训练就停止。</translation>
    </message>
    <message>
        <source>Many lines make an AND gate.</source>
        <translation>能实现与门的直线有很多条。</translation>
    </message>
    <message>
        <source>A single-layer perceptron cannot make XOR</source>
        <translation>单层感知机无法实现异或门</translation>
    </message>
    <message>
        <source>A multilayer perceptron can: XOR is NAND and OR at once</source>
        <translation>多层感知机可以：异或 = 与非门和或门的输出再相与</translation>
    </message>
    <message>
        <source>With a smooth activation, every weight can move downhill.</source>
        <translation>有了平滑的激活函数，每个权重都能朝损失下降的方向移动。</translation>
    </message>
    <message>
        <source>The same network learns a ring</source>
        <translation>同一个网络也能学会圆环</translation>
    </message>
    <message>
        <source>Which of these adverts are scams?</source>
        <translation>这些商品信息中，哪些是骗局？</translation>
    </message>
    <message>
        <source>The price asked, and what such a phone should cost.</source>
        <translation>要价，以及这样的手机应有的价格。</translation>
    </message>
    <message>
        <source>A perceptron is a line that learns</source>
        <translation>感知机就是一条会学习的直线</translation>
    </message>
    <message>
        <source>Correct only if the sign of z differs from y.</source>
        <translation>只有 z 的符号与 y 不同时才更新。</translation>
    </message>
    <message>
        <source>Right on {rows} rows, wrong on new ones</source>
        <translation>{rows} 个样本全对，新样本却被误分类</translation>
    </message>
    <message>
        <source>The hollow rows are listings that it never saw.</source>
        <translation>空心的点是它从未见过的商品信息。</translation>
    </message>
    <message>
        <source>A correction helps its own row</source>
        <translation>一次更新帮助的是它自己的样本</translation>
    </message>
    <message>
        <source>An epoch leaves a fan of lines, and the fan closes</source>
        <translation>每一轮留下一把扇形的直线，扇形逐渐合拢</translation>
    </message>
    <message>
        <source>The thin lines are those that it tried.</source>
        <translation>细线是它尝试过的边界。</translation>
    </message>
    <message>
        <source>More training rows mend it</source>
        <translation>更多训练样本就能解决</translation>
    </message>
    <message>
        <source>{test_rows} listings were held back to test on.</source>
        <translation>留出了 {test_rows} 条商品信息用于测试。</translation>
    </message>
    <message>
        <source>Ask it about one listing</source>
        <translation>问问它某一条商品信息</translation>
    </message>
    <message>
        <source>Why a line exists</source>
        <translation>为什么存在这样的直线</translation>
    </message>
    <message>
        <source>Every bait costs less than half of its reference price, and every honest phone costs more.</source>
        <translation>每个诱饵的价格都不到参考价的一半，而正常手机都高于一半。</translation>
    </message>
    <message>
        <source>So it had to stop</source>
        <translation>所以它必然会停下</translation>
    </message>
    <message>
        <source>Among all {rows} listings, baits lie on both sides of the honest ones.</source>
        <translation>在全部 {rows} 条商品信息中，诱饵分布在正常商品的两侧。</translation>
    </message>
    <message>
        <source>One fan closes, the other never does</source>
        <translation>一把扇形合拢了，另一把永远不会</translation>
    </message>
    <message>
        <source>The same rule from the same start, epoch by epoch.</source>
        <translation>同样的规则，同样的起点，一轮一轮地看。</translation>
    </message>
    <message>
        <source>No line splits even these few rows.</source>
        <translation>就连这几个样本，也没有直线能分开。</translation>
    </message>
    <message>
        <source>One straight line in the new features becomes two lines on the old plane.</source>
        <translation>新特征下的一条直线，在原平面上变成两条直线。</translation>
    </message>
    <message>
        <source>One class lies on both sides of the other.</source>
        <translation>一类位于另一类的两侧。</translation>
    </message>
    <message>
        <source>The rows left over are collector&apos;s items and typos.</source>
        <translation>剩下的误分类样本是收藏品和笔误。</translation>
    </message>
    <message>
        <source>Can a perceptron tell E from F?</source>
        <translation>感知机能分清 E 和 F 吗？</translation>
    </message>
    <message>
        <source>{rows} pictures of 20 × 20 pixels, and no two alike.</source>
        <translation>{rows} 张 20 × 20 像素的图片，各不相同。</translation>
    </message>
    <message>
        <source>First try: two numbers for each picture</source>
        <translation>第一次尝试：每张图片两个数</translation>
    </message>
    <message>
        <source>The ink in its upper half, and the ink in its lower half.</source>
        <translation>上半部分的墨量，和下半部分的墨量。</translation>
    </message>
    <message>
        <source>The classes overlap, so no line separates them.</source>
        <translation>两类相互重叠，没有直线能分开。</translation>
    </message>
    <message>
        <source>Four features: the ink in each quarter</source>
        <translation>四个特征：每个区域的墨量</translation>
    </message>
    <message>
        <source>There is no plane now, so each row stands at its z.</source>
        <translation>没有平面可画了，所以每个样本按它的 z 排列。</translation>
    </message>
    <message>
        <source>Four are better, but not enough</source>
        <translation>四个更好，但还不够</translation>
    </message>
    <message>
        <source>Some rows stay on the wrong side of zero.</source>
        <translation>有些样本仍在零的另一侧，被误分类。</translation>
    </message>
    <message>
        <source>Now every pixel is a feature</source>
        <translation>现在每个像素都是一个特征</translation>
    </message>
    <message>
        <source>Rosenblatt’s machine looked through 400 photocells. Each has a weight, so the weights are a picture too.</source>
        <translation>Rosenblatt 的机器有 400 个光电管。每个都有权重，所以权重也是一张图。</translation>
    </message>
    <message>
        <source>A correction adds a picture, or takes one away</source>
        <translation>一次更新就是加上或减去一张图</translation>
    </message>
    <message>
        <source>It adds a missed E, and subtracts a missed F.</source>
        <translation>误分类的 E 就加上，误分类的 F 就减去。</translation>
    </message>
    <message>
        <source>The same rule, epoch by epoch</source>
        <translation>同样的规则，一轮又一轮</translation>
    </message>
    <message>
        <source>The rows draw apart, and the corrections die out.</source>
        <translation>样本逐渐分开，更新逐渐消失。</translation>
    </message>
    <message>
        <source>The weights show what it has learned</source>
        <translation>权重显示了它学到的东西</translation>
    </message>
    <message>
        <source>Ink along the bottom counts towards E: that is the bar that an F lacks.</source>
        <translation>底部的墨迹支持 E：这正是 F 缺少的那一横。</translation>
    </message>
    <message>
        <source>Does it read pictures that it never saw?</source>
        <translation>没见过的图片，它也能认吗？</translation>
    </message>
    <message>
        <source>Half of the pictures were held back to test on.</source>
        <translation>留出了一半图片用于测试。</translation>
    </message>
    <message>
        <source>Draw a letter, and watch z</source>
        <translation>画一个字母，观察 z</translation>
    </message>
    <message>
        <source>Each listing becomes a point: the price asked, and what such a phone should cost.</source>
        <translation>每条商品信息变成一个点：标价，以及这样的手机应值多少。</translation>
    </message>
    <message>
        <source>A bait is too cheap to be true</source>
        <translation>诱饵便宜得不像真的</translation>
    </message>
    <message>
        <source>First only the {rows} listings priced up to their reference. {positives} of them are baits.</source>
        <translation>先只看不高于参考价的 {rows} 条商品信息，其中 {positives} 条是诱饵。</translation>
    </message>
    <message>
        <source>A neuron is a line that learns</source>
        <translation>神经元是一条会学习的直线</translation>
    </message>
    <message>
        <source>Four listings and no knowledge: the weights start at zero.</source>
        <translation>四条商品信息，一无所知：权重从零开始。</translation>
    </message>
    <message>
        <source>Work out z, compare its sign with y, and correct only if they differ.</source>
        <translation>算出 z，把它的符号与 y 比较，不一致时才更新。</translation>
    </message>
    <message>
        <source>Training stops after an epoch that needs no correction.</source>
        <translation>某一轮不再需要更新时，训练就停止。</translation>
    </message>
    <message>
        <source>The same rule on {rows} listings</source>
        <translation>同一条规则，用于 {rows} 条商品信息</translation>
    </message>
    <message>
        <source>The start is a poor guess. Each correction looks at one row and no other.</source>
        <translation>初始值猜得很差。每次更新只看一个样本。</translation>
    </message>
    <message>
        <source>The line moves only when the neuron is wrong</source>
        <translation>只有神经元误分类时，边界才移动</translation>
    </message>
    <message>
        <source>The late mistakes are all among cheap phones, where the classes come closest.</source>
        <translation>后期的错误集中在便宜的手机中，那里两类最接近。</translation>
    </message>
    <message>
        <source>Epoch by epoch, the corrections die out</source>
        <translation>一轮又一轮，更新越来越少</translation>
    </message>
    <message>
        <source>A correction mends one row, and can spoil others. Wrong now: {wrong}.</source>
        <translation>一次更新照顾一个样本，却可能连累其他样本。当前误分类：{wrong}。</translation>
    </message>
    <message>
        <source>It had to stop</source>
        <translation>它必然会停下</translation>
    </message>
    <message>
        <source>If any line separates the classes, the rule finds one in a limited number of corrections.</source>
        <translation>只要两类线性可分，规则就能在有限次更新内找到一条边界。</translation>
    </message>
    <message>
        <source>All {rows} listings: baits now lie on both sides of the honest ones.</source>
        <translation>全部 {rows} 条：诱饵现在位于正常商品的两侧。</translation>
    </message>
    <message>
        <source>A few rows are proof enough: no line splits even these.</source>
        <translation>几个样本就足以证明：连这几个样本都没有直线能分开。</translation>
    </message>
    <message>
        <source>A smooth curve takes the place of the step, so listings can be ranked by suspicion.</source>
        <translation>光滑曲线取代了阶跃函数，于是可以按可疑程度排序。</translation>
    </message>
    <message>
        <source>A straight line in new features is a curve on the old plane.</source>
        <translation>新特征中的直线，在原平面上是曲线。</translation>
    </message>
    <message>
        <source>One class lies on both sides of the other. A line can get three right, never four.</source>
        <translation>一类位于另一类的两侧。直线能答对三个，永远答不对四个。</translation>
    </message>
    <message>
        <source>Too cheap OR too dear. The few rows left over are collector&apos;s items and typos.</source>
        <translation>太便宜“或”太贵。剩下的几个样本是收藏品和笔误。</translation>
    </message>
    <message>
        <source>A neuron weighs its inputs</source>
        <translation>神经元给输入加权</translation>
    </message>
    <message>
        <source>With b = −θ the neuron asks only whether z is above zero. The bias is how easily it fires.</source>
        <translation>令 b = −θ，神经元只需看 z 是否大于零。偏置表示它有多容易激活。</translation>
    </message>
    <message>
        <source>From zero, a row is corrected when it is wrong or lies on the line.</source>
        <translation>从零开始，某样本误分类或恰在边界上时就更新。</translation>
    </message>
    <message>
        <source>Many lines make an OR gate. The rule stops at the first one it meets.</source>
        <translation>很多直线都能构成或门。规则遇到第一条就停下。</translation>
    </message>
    <message>
        <source>No line makes XOR</source>
        <translation>没有直线能构成异或门</translation>
    </message>
    <message>
        <source>Every row is corrected, and the corrections cancel out.</source>
        <translation>每一个样本都触发更新，而这些更新相互抵消。</translation>
    </message>
    <message>
        <source>XOR is NAND and OR at once</source>
        <translation>异或 = 与非门和或门的输出再相与</translation>
    </message>
    <message>
        <source>With a smooth activation, every weight can be moved a little way downhill.</source>
        <translation>有了光滑的激活函数，每个权重都能朝损失下降的方向移动一点。</translation>
    </message>
    <message>
        <source>The same network learns the listings</source>
        <translation>同一个网络也能识别诱饵商品</translation>
    </message>
    <message>
        <source>Nobody told it about too cheap and too dear.</source>
        <translation>没有人告诉过它什么是太便宜、太贵。</translation>
    </message>
    <message>
        <source>Each point is an advert for a used phone. A bait is a scam, with a price far from what such a phone costs.</source>
        <translation>每个点是一条二手手机的商品信息。诱饵就是骗局，价格远离这类手机的行情。</translation>
    </message>
    <message>
        <source>The {rows} cheaper listings. Adding η·y·x moves z towards the right sign.</source>
        <translation>{rows} 条低价商品信息。加上 η·y·x，z 就朝正确的符号移动。</translation>
    </message>
    <message>
        <source>Last year’s phone at a third of its usual price. Click anywhere to ask about another.</source>
        <translation>去年的手机，只要常价的三分之一。点击任意位置可以再问一个。</translation>
    </message>
    <message>
        <source>No line can cut out the inner class. Several hidden lines together can.</source>
        <translation>一条直线围不住里面的类，几条隐藏直线合起来就可以。</translation>
    </message>
    <message>
        <source>Every four corrections cancel out.</source>
        <translation>每四次更新相互抵消。</translation>
    </message>
    <message>
        <source>y is a row’s class, and η the size of a step.</source>
        <translation>y 是样本的类别，η 是学习率。</translation>
    </message>
    <message>
        <source>If any line separates the classes, the rule finds one. Novikoff proved a limit on its corrections.</source>
        <translation>只要有直线能分开两类，算法就能找到一条。Novikoff 证明了更新次数有上界。</translation>
    </message>
    <message>
        <source>On all the listings, each of the {epochs} epochs needs at least {fewest_corrections} corrections.</source>
        <translation>在全部商品信息上，{epochs} 轮中每一轮都至少更新 {fewest_corrections} 次。</translation>
    </message>
    <message>
        <source>Back on the cheaper listings, a smooth curve replaces the step.</source>
        <translation>回到较便宜的商品信息：用平滑的曲线代替阶跃。</translation>
    </message>
    <message>
        <source>Logistic regression stops, but that does not make it right</source>
        <translation>逻辑回归会停止，但不等于学对了</translation>
    </message>
    <message>
        <source>On all the listings it stops, and calls every one honest. The best line catches most baits.</source>
        <translation>在全部商品信息上，它把每一条都预测为正常。最佳直线能识别大多数诱饵。</translation>
    </message>
    <message>
        <source>With two features, the corrections never end</source>
        <translation>只用两个特征，更新永不停止</translation>
    </message>
    <message>
        <source>Draw an F like the example, and then add the bottom bar. Can you fool it?</source>
        <translation>照着示例画一个 F，再加上底部的横线。你能骗过它吗？</translation>
    </message>
</context>
<context>
    <name>ListingWords</name>
    <message>
        <source>The raw table</source>
        <translation>原始表格</translation>
    </message>
    <message>
        <source>Memory such as “256 GB” read as a number: %1</source>
        <translation>“256 GB”之类的存储容量读作数字：%1</translation>
    </message>
    <message>
        <source>Exact duplicates dropped: %1</source>
        <translation>删除完全重复的记录：%1</translation>
    </message>
    <message>
        <source>Different listings</source>
        <translation>不同的商品信息</translation>
    </message>
    <message>
        <source>Empty condition counted as good: %1</source>
        <translation>空缺的成色按良好计：%1</translation>
    </message>
    <message>
        <source>Set aside for having no price: %1</source>
        <translation>因没有标价而搁置：%1</translation>
    </message>
    <message>
        <source>Priced above the reference, left out: %1</source>
        <translation>高于参考价而略去：%1</translation>
    </message>
    <message>
        <source>%1 when new</source>
        <translation>%1 的新机价</translation>
    </message>
    <message>
        <source>age in %1, made in %2</source>
        <translation>%1 年的机龄，%2 年产</translation>
    </message>
    <message>
        <source>condition: %1</source>
        <translation>成色：%1</translation>
    </message>
    <message>
        <source>memory: %1 GB</source>
        <translation>存储：%1 GB</translation>
    </message>
    <message>
        <source>reference price in UAH, to tens</source>
        <translation>参考价（格里夫纳，取整到十）</translation>
    </message>
    <message>
        <source>The price, %1 UAH, is %2 of that.</source>
        <translation>标价 %1 格里夫纳，是它的 %2。</translation>
    </message>
</context>
<context>
    <name>Magnifier</name>
    <message>
        <source>zoom ×%1</source>
        <translation>放大 ×%1</translation>
    </message>
</context>
<context>
    <name>MethodWords</name>
    <message>
        <source>scikit-learn</source>
        <translation>scikit-learn</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>口袋算法</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>逻辑回归</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>已找到的最佳</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>最佳直线</translation>
    </message>
    <message>
        <source>Always “%1”</source>
        <translation>总是“%1”</translation>
    </message>
    <message>
        <source>stopped by itself</source>
        <translation>自行停止</translation>
    </message>
    <message>
        <source>cut off at the limit</source>
        <translation>到上限被截断</translation>
    </message>
    <message>
        <source>budget reached</source>
        <translation>预算用完</translation>
    </message>
    <message>
        <source>exact search</source>
        <translation>精确搜索</translation>
    </message>
    <message>
        <source>no training</source>
        <translation>无需训练</translation>
    </message>
    <message>
        <source>rows wrong</source>
        <translation>误分类样本数</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>baits caught</source>
        <translation>抓到诱饵</translation>
    </message>
    <message>
        <source>▲ caught</source>
        <translation>抓到 ▲</translation>
    </message>
    <message>
        <source>baits missed</source>
        <translation>漏掉诱饵</translation>
    </message>
    <message>
        <source>▲ missed</source>
        <translation>漏掉 ▲</translation>
    </message>
    <message>
        <source>false alarms</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>It seeks the likeliest probabilities (C = %1), not the fewest wrong rows, so another line may make fewer mistakes.</source>
        <translation>它追求似然最大的概率（C = %1），而非误分类最少，所以别的直线可能误分类更少。</translation>
    </message>
    <message>
        <source>No straight line has fewer wrong rows.</source>
        <translation>没有哪条直线的误分类样本更少。</translation>
    </message>
    <message>
        <source>A better line may exist. The search is exact for up to %1 distinct points that are not extremely close together.</source>
        <translation>可能存在更好的直线。不同的点不超过 %1 个且彼此不过分接近时，搜索才是精确的。</translation>
    </message>
    <message>
        <source>It ignores the features and answers the larger class. A method that cannot beat this has learned nothing useful.</source>
        <translation>它不看特征，总是回答较多的那一类。胜不过它的方法等于没学到东西。</translation>
    </message>
    <message>
        <source>Its budget of %1 values ran out, so it judged only the first %2 lines and the last.</source>
        <translation>%1 个数值的预算已用完，只评估了前 %2 条直线和最后一条。</translation>
    </message>
    <message>
        <source>scikit-learn&apos;s perceptron converges.</source>
        <translation>scikit-learn 的感知机收敛了。</translation>
    </message>
    <message>
        <source>Corrections per epoch: %1.</source>
        <translation>每轮的更新次数：%1。</translation>
    </message>
    <message>
        <source>Rows wrong:</source>
        <translation>误分类样本数：</translation>
    </message>
    <message>
        <source>%1 after epoch %2</source>
        <translation>第 %2 轮后 %1</translation>
    </message>
    <message>
        <source>Where scikit-learn stops is luck: its line is still moving.</source>
        <translation>scikit-learn 停在哪里全凭运气：它的直线仍在移动。</translation>
    </message>
    <message>
        <source>scikit-learn was still correcting when the limit stopped it.</source>
        <translation>到达上限时，scikit-learn 仍在更新。</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>已发散</translation>
    </message>
    <message>
        <source>The result of the run on the Train page. Corrections per epoch: %1.</source>
        <translation>“训练”页上那次训练的结果。每轮更新次数：%1。</translation>
    </message>
    <message>
        <source>Rosenblatt&apos;s rule at the same rate and limit, but from zero, and a row on the line is always corrected. Corrections per epoch: %1.</source>
        <translation>学习率和轮次上限相同的 Rosenblatt 规则，但从零开始，且边界上的样本总会更新。每轮更新次数：%1。</translation>
    </message>
    <message>
        <source>It keeps the best line of the run on the Train page: here, the start.</source>
        <translation>它保留“训练”页那次训练中最好的决策边界：这里是初始边界。</translation>
    </message>
    <message>
        <source>It keeps the best line of the run on the Train page: here, the one at correction %1.</source>
        <translation>它保留“训练”页那次训练中最好的决策边界：这里是第 %1 次更新后的边界。</translation>
    </message>
    <message>
        <source>%1 and scikit-learn give the same answer on %2 of %3 rows.</source>
        <translation>%1 与 scikit-learn 在 %3 个样本中的 %2 个上结果相同。</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>(%1 numbers)</source>
        <translation>（%1 个数）</translation>
    </message>
</context>
<context>
    <name>OutcomeWords</name>
    <message>
        <source>Nothing to train on</source>
        <translation>没有可训练的数据</translation>
    </message>
    <message>
        <source>There are no rows yet. Add some on the Data page, or open a table.</source>
        <translation>还没有任何样本。请在“数据”页添加，或打开表格。</translation>
    </message>
    <message>
        <source>float arithmetic</source>
        <translation>浮点运算</translation>
    </message>
    <message>
        <source>All rows are of one class, so there is nothing to separate. Add a row of the other class.</source>
        <translation>所有样本都属于同一类，无从分开。请添加另一类的样本。</translation>
    </message>
    <message>
        <source>Still training, at epoch %1</source>
        <translation>仍在训练，第 %1 轮</translation>
    </message>
    <message>
        <source>After epoch %1 the weights are back at the start.</source>
        <translation>第 %1 轮后权重回到初始值。</translation>
    </message>
    <message>
        <source>The same weights after epochs %1 and %2.</source>
        <translation>第 %1 轮和第 %2 轮后的权重相同。</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 个样本</translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation>尚未训练</translation>
    </message>
    <message>
        <source>Will it ever stop?</source>
        <translation>它会停下来吗？</translation>
    </message>
    <message>
        <source>The outcome appears at the end of the run.</source>
        <translation>结果将在训练结束时显示。</translation>
    </message>
    <message>
        <source>A line exists, but float arithmetic rounds away the tiny gap between the classes.</source>
        <translation>决策边界是存在的，但浮点运算的舍入抹掉了两类之间极小的间隙。</translation>
    </message>
    <message>
        <source>Corrections: %1 · wrong at the end: %2 of %3</source>
        <translation>更新次数：%1 · 结束时误分类：%2 / %3</translation>
    </message>
    <message>
        <source>End of the run: converges at epoch %1</source>
        <translation>最终结果：第 %1 轮收敛</translation>
    </message>
    <message>
        <source>End of the run: repeats a cycle for ever</source>
        <translation>训练结果：陷入循环，不会收敛</translation>
    </message>
    <message>
        <source>End of the run: stops at the limit, epoch %1</source>
        <translation>最终结果：到第 %1 轮的上限时停止</translation>
    </message>
    <message>
        <source>%1 cheaper listings</source>
        <translation>%1 条较便宜的商品</translation>
    </message>
    <message>
        <source>All %1 listings</source>
        <translation>全部 %1 条商品</translation>
    </message>
    <message>
        <source>none in epoch %1: it stops</source>
        <translation>第 %1 轮没有更新：停止</translation>
    </message>
    <message>
        <source>never below %1</source>
        <translation>从不少于 %1 次</translation>
    </message>
    <message>
        <source>all listings</source>
        <translation>全部商品</translation>
    </message>
    <message>
        <source>cheaper ones</source>
        <translation>较便宜的</translation>
    </message>
    <message>
        <source>none in epoch %1</source>
        <translation>第 %1 轮没有更新</translation>
    </message>
    <message>
        <source>End of the run: diverges in epoch %1</source>
        <translation>训练结果：在第 %1 轮发散</translation>
    </message>
    <message>
        <source>diverges</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>ends at %1</source>
        <translation>最终为 %1</translation>
    </message>
    <message>
        <source>▲ caught: %1 · missed: %2 · false alarms: %3</source>
        <translation>▲ 检出：%1 · 漏检：%2 · 误报：%3</translation>
    </message>
    <message>
        <source>Training rows wrong: %1 of %2</source>
        <translation>训练样本误分类：%1 / %2</translation>
    </message>
    <message>
        <source>Test rows wrong: %1 of %2</source>
        <translation>测试样本误分类：%1 / %2</translation>
    </message>
    <message>
        <source>Test rows that the feature map cannot take: %1</source>
        <translation>特征映射无法处理的测试样本：%1</translation>
    </message>
    <message>
        <source>Rows this far from the origin make the rule slow.</source>
        <translation>样本离原点太远，算法会很慢。</translation>
    </message>
    <message>
        <source>Features of such different sizes make the rule slow.</source>
        <translation>各特征的量级相差太大，算法会很慢。</translation>
    </message>
    <message>
        <source>%1 of all listings</source>
        <translation>全部商品中的 %1 条</translation>
    </message>
    <message>
        <source>none from epoch %1</source>
        <translation>自第 %1 轮起没有更新</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>zoomed out</source>
        <translation>远景</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>样本</translation>
    </message>
</context>
<context>
    <name>PinWords</name>
    <message>
        <source>the rows before your edit</source>
        <translation>修改前的样本</translation>
    </message>
    <message>
        <source>the data “%1”</source>
        <translation>数据“%1”</translation>
    </message>
    <message>
        <source>the rule “%1”</source>
        <translation>规则“%1”</translation>
    </message>
    <message>
        <source>the start %1</source>
        <translation>起点 %1</translation>
    </message>
    <message>
        <source>the rows shuffled by seed %1</source>
        <translation>按种子 %1 打乱的样本</translation>
    </message>
    <message>
        <source>the rows in their own order</source>
        <translation>原顺序的样本</translation>
    </message>
    <message>
        <source>the epoch limit %1</source>
        <translation>轮次上限 %1</translation>
    </message>
    <message>
        <source>the feature map “%1”</source>
        <translation>特征映射“%1”</translation>
    </message>
    <message>
        <source>the margin %1</source>
        <translation>间隔 %1</translation>
    </message>
    <message>
        <source>another rule for z = 0</source>
        <translation>另一种 z = 0 的处理方式</translation>
    </message>
    <message>
        <source>a fixed bias</source>
        <translation>固定的偏置</translation>
    </message>
    <message>
        <source>a bias that learns</source>
        <translation>可学习的偏置</translation>
    </message>
    <message>
        <source>float arithmetic</source>
        <translation>浮点运算</translation>
    </message>
    <message>
        <source>exact arithmetic</source>
        <translation>精确运算</translation>
    </message>
    <message>
        <source>other rows held back</source>
        <translation>另一批留出样本</translation>
    </message>
    <message>
        <source>no rows held back</source>
        <translation>不留出样本</translation>
    </message>
    <message>
        <source>This run is pinned. Change anything, and compare.</source>
        <translation>已固定这次训练。随意修改，再作比较。</translation>
    </message>
    <message>
        <source>Unlike this run, the pinned one had %1.</source>
        <translation>与这次不同，固定的那次训练用的是：%1。</translation>
    </message>
    <message>
        <source>Its corrections: %1 · epochs: %2 · wrong at the end: %3</source>
        <translation>其更新次数：%1 · 轮次：%2 · 最终误分类：%3</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
</context>
<context>
    <name>PixelPictures</name>
    <message>
        <source>weights at the start</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>the same weights</source>
        <translation>权重不变</translation>
    </message>
    <message>
        <source>weights after</source>
        <translation>更新后的权重</translation>
    </message>
    <message>
        <source>an example of %1</source>
        <translation>%1 的一个例子</translation>
    </message>
    <message>
        <source>weights before</source>
        <translation>更新前的权重</translation>
    </message>
    <message>
        <source>the epoch&apos;s corrections</source>
        <translation>本轮的全部更新</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>画一个</translation>
    </message>
    <message>
        <source>the learned weights</source>
        <translation>学到的权重</translation>
    </message>
</context>
<context>
    <name>PlanePainter</name>
    <message>
        <source>Outside this view: %1</source>
        <translation>不在视野内：%1</translation>
    </message>
    <message>
        <source>Zero weights make no line. Every row is called %1</source>
        <translation>权重为零，没有决策边界。所有样本都预测为%1</translation>
    </message>
    <message>
        <source>Every row is called %1</source>
        <translation>所有样本都预测为%1</translation>
    </message>
    <message>
        <source>The line is outside this view</source>
        <translation>决策边界在视野之外</translation>
    </message>
    <message>
        <source>called %1</source>
        <translation>预测为 %1</translation>
    </message>
    <message>
        <source>Rows out of view: %1</source>
        <translation>视野外的样本：%1</translation>
    </message>
</context>
<context>
    <name>PocketWords</name>
    <message>
        <source>Pocket</source>
        <translation>口袋算法</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>口袋</translation>
    </message>
    <message>
        <source>The pocket keeps the best line so far. Its wrong rows: %1</source>
        <translation>口袋保留迄今最好的决策边界。其误分类样本数：%1</translation>
    </message>
    <message>
        <source>%1 &lt; %2, so this line goes into the pocket.</source>
        <translation>%1 &lt; %2，所以这条边界放入口袋。</translation>
    </message>
    <message>
        <source>%1 ≥ %2, so the pocket keeps its line.</source>
        <translation>%1 ≥ %2，所以口袋里的边界不变。</translation>
    </message>
    <message>
        <source>Only the first %1 lines and the last were judged.</source>
        <translation>只评估了前 %1 条边界和最后一条。</translation>
    </message>
    <message>
        <source>The pocket keeps the start.</source>
        <translation>口袋保留初始边界。</translation>
    </message>
    <message>
        <source>The pocket keeps the line of correction %1.</source>
        <translation>口袋保留第 %1 次更新后的边界。</translation>
    </message>
</context>
<context>
    <name>ProbeWords</name>
    <message>
        <source>These numbers are too large.</source>
        <translation>这些数太大了。</translation>
    </message>
    <message>
        <source>The feature map cannot take this point.</source>
        <translation>特征映射无法处理这个点。</translation>
    </message>
    <message>
        <source>z = %1, so %2</source>
        <translation>z = %1，所以是 %2</translation>
    </message>
    <message>
        <source>Price %1 UAH, reference %2 UAH</source>
        <translation>标价 %1 格里夫纳，参考价 %2 格里夫纳</translation>
    </message>
    <message>
        <source>, so</source>
        <translation>，所以是</translation>
    </message>
</context>
<context>
    <name>RunCards</name>
    <message>
        <source>Standardise the features</source>
        <translation>将特征标准化</translation>
    </message>
    <message>
        <source>Shift and scale each feature to mean 0 and deviation 1, and train again</source>
        <translation>把每个特征变换为均值 0、标准差 1，再重新训练</translation>
    </message>
</context>
<context>
    <name>SeparabilityWords</name>
    <message>
        <source>No rows to separate</source>
        <translation>没有可分的样本</translation>
    </message>
    <message>
        <source>No line can separate them</source>
        <translation>线性不可分</translation>
    </message>
    <message>
        <source>A line can separate them</source>
        <translation>线性可分</translation>
    </message>
    <message>
        <source>Only one class so far</source>
        <translation>目前只有一类</translation>
    </message>
    <message>
        <source>That is in the mapped features.</source>
        <translation>这是就映射后的特征而言。</translation>
    </message>
    <message>
        <source>But with b fixed at %1, training can never converge.</source>
        <translation>但 b 固定为 %1 时，训练永远不会收敛。</translation>
    </message>
    <message>
        <source>But with b fixed at %1, training may never converge.</source>
        <translation>但 b 固定为 %1 时，训练可能永远不收敛。</translation>
    </message>
    <message>
        <source>With b fixed at %1, training can still converge.</source>
        <translation>b 固定为 %1 时，训练仍能收敛。</translation>
    </message>
    <message>
        <source>A line can separate the training rows</source>
        <translation>训练样本线性可分</translation>
    </message>
</context>
<context>
    <name>SettingsPanels</name>
    <message>
        <source>change of the start</source>
        <translation>修改初始值</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Back to this data&apos;s own start and settings</source>
        <translation>恢复这些数据自带的初始值和设置</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>置零</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Start with random numbers between −1 and 1</source>
        <translation>从 −1 到 1 之间的随机数开始</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>η · learning rate</source>
        <translation>η · 学习率</translation>
    </message>
    <message>
        <source>Epoch limit</source>
        <translation>轮次上限</translation>
    </message>
    <message>
        <source>change of the rate</source>
        <translation>修改学习率</translation>
    </message>
    <message>
        <source>change of the epoch limit</source>
        <translation>修改轮次上限</translation>
    </message>
    <message>
        <source>change of convention</source>
        <translation>修改约定</translation>
    </message>
    <message>
        <source>A row with z = 0</source>
        <translation>z = 0 的样本</translation>
    </message>
    <message>
        <source>is answered +1</source>
        <translation>判为 +1</translation>
    </message>
    <message>
        <source>is answered −1</source>
        <translation>判为 −1</translation>
    </message>
    <message>
        <source>is always corrected</source>
        <translation>总是更新</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>运算方式</translation>
    </message>
    <message>
        <source>exact, as on paper</source>
        <translation>精确，与手算一致</translation>
    </message>
    <message>
        <source>Keep the bias fixed</source>
        <translation>固定偏置</translation>
    </message>
    <message>
        <source>Corrections change only the weights</source>
        <translation>更新只改变权重</translation>
    </message>
    <message>
        <source>Shuffle each epoch</source>
        <translation>每轮打乱顺序</translation>
    </message>
    <message>
        <source>Visit the rows in a new order each epoch</source>
        <translation>每一轮按新的顺序访问各样本</translation>
    </message>
    <message>
        <source>Shuffle seed</source>
        <translation>打乱的种子</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>特征映射</translation>
    </message>
    <message>
        <source>float, as in Python</source>
        <translation>浮点，同 Python</translation>
    </message>
    <message>
        <source>Exact arithmetic is used while the numbers fit. The outcome says so if it was not.</source>
        <translation>数值放得下时使用精确运算；否则会在最终结果中注明。</translation>
    </message>
    <message>
        <source>Features and conventions</source>
        <translation>特征与约定</translation>
    </message>
    <message>
        <source>Learning rule</source>
        <translation>学习规则</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Write with θ and (t − o)</source>
        <translation>用 θ 和 (t − o) 书写</translation>
    </message>
    <message>
        <source>As in textbooks whose targets t and outputs o are 0 or 1. The run is the same.</source>
        <translation>与目标 t、输出 o 取 0 或 1 的教材一致。训练过程不变。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Also correct a right answer while y·z is no more than this</source>
        <translation>只要 y·z 不超过此值，分类正确也更新</translation>
    </message>
    <message>
        <source>Start with the weights and the bias at 0</source>
        <translation>权重和偏置都从 0 开始</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Making the slides…</source>
        <translation>正在生成幻灯片…</translation>
    </message>
</context>
<context>
    <name>StepWords</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Predict step %1</source>
        <translation>预测第 %1 步</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>The neuron judges each row by the sign of</source>
        <translation>神经元按下式的符号判断每一个样本</translation>
    </message>
    <message>
        <source>Press Space to play, or → for one step.</source>
        <translation>按空格键播放，或按 → 走一步。</translation>
    </message>
    <message>
        <source>End of epoch %1</source>
        <translation>第 %1 轮结束</translation>
    </message>
    <message>
        <source>A whole epoch passed without a correction, so training stops.</source>
        <translation>整整一轮没有更新，训练停止。</translation>
    </message>
    <message>
        <source>The weights are back at the start: a cycle.</source>
        <translation>权重回到了初始值：出现循环。</translation>
    </message>
    <message>
        <source>The same weights as after epoch %1: a cycle.</source>
        <translation>与第 %1 轮后的权重相同：出现循环。</translation>
    </message>
    <message>
        <source>This was the last epoch allowed.</source>
        <translation>这是允许的最后一轮。</translation>
    </message>
    <message>
        <source>Epoch %1 · correction %2</source>
        <translation>第 %1 轮 · 更新 %2</translation>
    </message>
    <message>
        <source>Epoch %1 · step %2</source>
        <translation>第 %1 轮 · 步 %2</translation>
    </message>
    <message>
        <source>Rows wrong: %1</source>
        <translation>误分类样本数：%1</translation>
    </message>
    <message>
        <source>A wrong row is corrected:</source>
        <translation>误分类时这样更新：</translation>
    </message>
    <message>
        <source>What does the rule do with this row?</source>
        <translation>算法会怎样处理这个样本？</translation>
    </message>
    <message>
        <source>A row with z = 0 is always corrected.</source>
        <translation>z = 0 的样本总是触发更新。</translation>
    </message>
    <message>
        <source>A row with z = 0 is answered %1.</source>
        <translation>z = 0 的样本预测为 %1。</translation>
    </message>
    <message>
        <source>Epoch %1 is under way</source>
        <translation>第 %1 轮进行中</translation>
    </message>
    <message>
        <source>Corrections so far:</source>
        <translation>已更新次数：</translation>
    </message>
    <message>
        <source>The line now</source>
        <translation>当前的决策边界</translation>
    </message>
    <message>
        <source>rows wrong now: %1 of %2</source>
        <translation>当前误分类：%1 / %2</translation>
    </message>
</context>
<context>
    <name>TestRows</name>
    <message>
        <source>change of the test rows</source>
        <translation>更改测试样本</translation>
    </message>
</context>
<context>
    <name>TrainState</name>
    <message>
        <source>change of the pinned run</source>
        <translation>更改固定的训练</translation>
    </message>
</context>
<context>
    <name>WeightBars</name>
    <message>
        <source>The weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>bias: %1</source>
        <translation>偏置：%1</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The perceptron by hand</source>
        <translation>手算感知机</translation>
    </message>
    <message>
        <source>problem %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>The last line:</source>
        <translation>最终的决策边界：</translation>
    </message>
    <message>
        <source>To check your work in Perceptron Lab: File → Homework, seed %1, problem %2.</source>
        <translation>在 Perceptron Lab 中自查：文件 → 作业，种子 %1，第 %2 题。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>The answer is +1 if z ≥ 0, and otherwise −1. If it differs from y, correct:</source>
        <translation>z ≥ 0 时输出 +1，否则输出 −1。若输出与 y 不同，则更新：</translation>
    </message>
    <message>
        <source>The answer is +1 if z &gt; 0, and otherwise −1. If it differs from y, correct:</source>
        <translation>z &gt; 0 时输出 +1，否则输出 −1。若输出与 y 不同，则更新：</translation>
    </message>
    <message>
        <source>If y·z ≤ 0, and so also when z = 0, correct:</source>
        <translation>若 y·z ≤ 0（包括 z = 0），则更新：</translation>
    </message>
    <message>
        <source>Visit the rows in order, again and again. For each, z = w₁x₁ + w₂x₂ + b.</source>
        <translation>按顺序反复访问各样本。对每个样本计算 z = w₁x₁ + w₂x₂ + b。</translation>
    </message>
    <message>
        <source>b stays as it is.</source>
        <translation>b 保持不变。</translation>
    </message>
    <message>
        <source>Stop after a whole epoch with no correction. Then draw the last line on the grid.</source>
        <translation>某一整轮没有更新时停止，然后在网格上画出最终的决策边界。</translation>
    </message>
    <message>
        <source>Stop after step %1. Then draw the last line on the grid.</source>
        <translation>做完第 %1 步后停止，然后在网格上画出最终的决策边界。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Correct it?</source>
        <translation>是否更新</translation>
    </message>
    <message>
        <source>start</source>
        <translation>初始</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>ZStrip</name>
    <message>
        <source>called %1</source>
        <translation>预测为 %1</translation>
    </message>
</context>
<context>
    <name>plab::ActionOwner</name>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>About Perceptron Lab</source>
        <translation>关于 Perceptron Lab</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Forward through a lesson</source>
        <translation>课程前进</translation>
    </message>
    <message>
        <source>Back through a lesson</source>
        <translation>课程后退</translation>
    </message>
    <message>
        <source>Next epoch</source>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>Previous epoch</source>
        <translation>上一轮</translation>
    </message>
    <message>
        <source>Step by row</source>
        <translation>按样本步进</translation>
    </message>
    <message>
        <source>Step by correction</source>
        <translation>按更新步进</translation>
    </message>
    <message>
        <source>Step by epoch</source>
        <translation>按轮次步进</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>到开头</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>到结尾</translation>
    </message>
    <message>
        <source>Predict the step</source>
        <translation>预测这一步</translation>
    </message>
    <message>
        <source>Test on new rows</source>
        <translation>用新样本测试</translation>
    </message>
    <message>
        <source>Ask about one row</source>
        <translation>询问单个样本</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>固定这次训练</translation>
    </message>
    <message>
        <source>The steps as a table</source>
        <translation>用表格列出各步</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>结束演示</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Sliders while presenting</source>
        <translation>演示时显示滑块</translation>
    </message>
    <message>
        <source>Reset the scene</source>
        <translation>重置场景</translation>
    </message>
    <message>
        <source>Page: %1</source>
        <translation>页面：%1</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Usual text</source>
        <translation>默认字号</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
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
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>Copy this step as text</source>
        <translation>把这一步复制为文本</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>粘贴表格</translation>
    </message>
    <message>
        <source>Open a table or a lesson…</source>
        <translation>打开表格或课程…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Export a picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Export the lesson as slides…</source>
        <translation>把课程导出为幻灯片…</translation>
    </message>
    <message>
        <source>Homework…</source>
        <translation>作业…</translation>
    </message>
    <message>
        <source>Export the data as CSV…</source>
        <translation>把数据导出为 CSV…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Lesson 1: spotting bait listings</source>
        <translation>第 1 课：识别诱饵商品</translation>
    </message>
    <message>
        <source>Lesson 2: logic gates and XOR</source>
        <translation>第 2 课：逻辑门与异或</translation>
    </message>
    <message>
        <source>Lesson 3: reading letters from pixels</source>
        <translation>第 3 课：从像素识别字母</translation>
    </message>
    <message>
        <source>Add the window as a scene…</source>
        <translation>把窗口添加为场景…</translation>
    </message>
    <message>
        <source>Edit the scenes…</source>
        <translation>编辑场景…</translation>
    </message>
    <message>
        <source>Back to the first scene</source>
        <translation>回到第一个场景</translation>
    </message>
    <message>
        <source>Start a new lesson</source>
        <translation>新建课程</translation>
    </message>
</context>
<context>
    <name>plab::AnalysisTopic</name>
    <message>
        <source>Will it ever stop?</source>
        <translation>它会停下来吗？</translation>
    </message>
    <message>
        <source>This would give the answer away, so it appears at the end of the run.</source>
        <translation>这会泄露答案，所以到运行结束时才显示。</translation>
    </message>
</context>
<context>
    <name>plab::ChartCard</name>
    <message>
        <source>Wrong rows</source>
        <translation>误分类</translation>
    </message>
    <message>
        <source>The wrong training rows and test rows after each epoch</source>
        <translation>每轮之后误分类的训练样本数和测试样本数</translation>
    </message>
    <message>
        <source>The run&apos;s own curve</source>
        <translation>训练本身的曲线</translation>
    </message>
    <message>
        <source>Wrong rows per epoch</source>
        <translation>每轮的误分类样本数</translation>
    </message>
    <message>
        <source>Mean squared error per epoch</source>
        <translation>每轮的均方误差</translation>
    </message>
    <message>
        <source>Corrections per epoch</source>
        <translation>每轮的更新次数</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>本次</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习过程</translation>
    </message>
</context>
<context>
    <name>plab::Commands</name>
    <message>
        <source>Open a table or a lesson</source>
        <translation>打开表格或课程</translation>
    </message>
    <message>
        <source>Esc leaves · S shows the sliders · B blanks</source>
        <translation>Esc 退出 · S 显示滑块 · B 黑屏</translation>
    </message>
    <message>
        <source>Open a table of test rows</source>
        <translation>打开测试样本的表格</translation>
    </message>
    <message>
        <source>Export the lesson as slides</source>
        <translation>把课程导出为幻灯片</translation>
    </message>
</context>
<context>
    <name>plab::ComparePage</name>
    <message>
        <source>Six methods</source>
        <translation>六种方法</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>逻辑回归</translation>
    </message>
</context>
<context>
    <name>plab::CorrectionTriangle</name>
    <message>
        <source>w before %1 gives w after</source>
        <translation>更新前的 w %1 得到更新后的 w</translation>
    </message>
    <message>
        <source>w before = 0</source>
        <translation>原 w = 0</translation>
    </message>
    <message>
        <source>w before</source>
        <translation>原 w</translation>
    </message>
    <message>
        <source>w after = 0</source>
        <translation>新 w = 0</translation>
    </message>
    <message>
        <source>w after</source>
        <translation>新 w</translation>
    </message>
    <message>
        <source>the tip, enlarged</source>
        <translation>箭头处放大</translation>
    </message>
    <message>
        <source>This correction leaves w as it was.</source>
        <translation>这次更新没有改变 w。</translation>
    </message>
</context>
<context>
    <name>plab::DataEditor</name>
    <message>
        <source>new row</source>
        <translation>新增样本</translation>
    </message>
    <message>
        <source>change of a value</source>
        <translation>修改数值</translation>
    </message>
    <message>
        <source>change of class</source>
        <translation>修改类别</translation>
    </message>
    <message>
        <source>deletion of rows</source>
        <translation>删除样本</translation>
    </message>
    <message>
        <source>change of order</source>
        <translation>修改顺序</translation>
    </message>
    <message>
        <source>move of rows</source>
        <translation>移动样本</translation>
    </message>
    <message>
        <source>generated data</source>
        <translation>生成数据</translation>
    </message>
    <message>
        <source>A market of listings</source>
        <translation>商品信息市场</translation>
    </message>
    <message>
        <source>Two blobs</source>
        <translation>两团点</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>同心圆</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>双月形</translation>
    </message>
    <message>
        <source>change of a name</source>
        <translation>更改名称</translation>
    </message>
    <message>
        <source>Pictures of letters</source>
        <translation>字母图片</translation>
    </message>
</context>
<context>
    <name>plab::DataPage</name>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste cells copied from a spreadsheet</source>
        <translation>粘贴从电子表格复制的单元格</translation>
    </message>
    <message>
        <source>Empty plane</source>
        <translation>空白平面</translation>
    </message>
    <message>
        <source>Start with no rows, and draw them</source>
        <translation>从没有任何样本开始，自己画点</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save the rows as CSV</source>
        <translation>把各样本保存为 CSV</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Add ▲</source>
        <translation>添加 ▲</translation>
    </message>
    <message>
        <source>Add ●</source>
        <translation>添加 ●</translation>
    </message>
    <message>
        <source>Select and move rows</source>
        <translation>选择并移动样本</translation>
    </message>
    <message>
        <source>A click adds a row of class +1</source>
        <translation>单击添加一个 +1 类的样本</translation>
    </message>
    <message>
        <source>A click adds a row of class −1</source>
        <translation>单击添加一个 −1 类的样本</translation>
    </message>
    <message>
        <source>Drag a point, or a box round several. The right button pans.</source>
        <translation>拖动一个点，或框选多个。右键拖动可平移。</translation>
    </message>
    <message>
        <source>Click to add: %1. Drag a point to move it.</source>
        <translation>单击添加：%1。拖动点可移动它。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Rows selected: %1</source>
        <translation>已选的样本：%1</translation>
    </message>
    <message>
        <source>Select a listing to see how its reference price is made up.</source>
        <translation>选择一条商品信息，查看参考价是怎样算出的。</translation>
    </message>
    <message>
        <source>Double-click a cell to change it. A new row number moves the row to that place.</source>
        <translation>双击单元格可修改。改写样本编号会把该样本移到那个位置。</translation>
    </message>
    <message>
        <source>Names and picture size</source>
        <translation>名称与图片大小</translation>
    </message>
    <message>
        <source>Choose columns…</source>
        <translation>选择列…</translation>
    </message>
    <message>
        <source>Change the features, the label or the classes</source>
        <translation>更改特征、标签或类别</translation>
    </message>
    <message>
        <source>Open a table or a workbook</source>
        <translation>打开表格或工作簿</translation>
    </message>
    <message>
        <source>Raw table</source>
        <translation>原始表格</translation>
    </message>
    <message>
        <source>Price ratios</source>
        <translation>价格比</translation>
    </message>
    <message>
        <source>These are the first rows of the raw table.</source>
        <translation>这是原始表格的前几个样本。</translation>
    </message>
</context>
<context>
    <name>plab::DataPanel</name>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Train on the features as they are</source>
        <translation>用原始特征训练</translation>
    </message>
    <message>
        <source>Rows that it cannot take: %1</source>
        <translation>无法映射的样本：%1</translation>
    </message>
    <message>
        <source>Test rows: %1</source>
        <translation>测试样本：%1</translation>
    </message>
    <message>
        <source>Held back to test: %1</source>
        <translation>留出测试：%1</translation>
    </message>
</context>
<context>
    <name>plab::Document</name>
    <message>
        <source>Save the lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Your scenes or your own data have changes that are not saved.</source>
        <translation>你的场景或数据有尚未保存的修改。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The program ended last time with work that was not saved.</source>
        <translation>程序上次结束时有未保存的工作。</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1”. Replacing it loses those changes.</source>
        <translation>另一个窗口或程序修改了“%1”。替换会丢失那些修改。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Your table has columns that are not in use: %1. Keep them in the file? They can then be chosen later, and anyone who gets the file can read them.</source>
        <translation>您的表格中有未使用的列：%1。要保留在文件中吗？保留后可供以后选用，但任何拿到文件的人都能看到。</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>不保留</translation>
    </message>
</context>
<context>
    <name>plab::EpochChart</name>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已结束</translation>
    </message>
</context>
<context>
    <name>plab::ExportDialog</name>
    <message>
        <source>Export a picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>PNG: pixels</source>
        <translation>PNG：像素图</translation>
    </message>
    <message>
        <source>SVG: sharp at any size</source>
        <translation>SVG：任意尺寸都清晰</translation>
    </message>
    <message>
        <source>PDF: for print</source>
        <translation>PDF：用于打印</translation>
    </message>
    <message>
        <source>GIF: the whole run, animated</source>
        <translation>GIF：整个训练的动画</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>The whole window, at its own size</source>
        <translation>整个窗口，按其原尺寸</translation>
    </message>
    <message>
        <source>As</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Width × height</source>
        <translation>宽 × 高</translation>
    </message>
    <message>
        <source>Keep the dark theme</source>
        <translation>保留深色主题</translation>
    </message>
    <message>
        <source>Otherwise the picture is light, for paper and slides</source>
        <translation>否则图片为浅色，适合打印和幻灯片</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>复制到剪贴板</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Give the size as width × height, each from %1 to %2.</source>
        <translation>请按“宽 × 高”给出尺寸，每项在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Making the animation…</source>
        <translation>正在生成动画…</translation>
    </message>
</context>
<context>
    <name>plab::FeaturesTopic</name>
    <message>
        <source>In feature space: a straight line</source>
        <translation>在特征空间中：一条直线</translation>
    </message>
    <message>
        <source>The same boundary on the original plane</source>
        <translation>原平面上的同一条边界</translation>
    </message>
    <message>
        <source>Training on the new features…</source>
        <translation>正在用新特征训练…</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>特征映射</translation>
    </message>
    <message>
        <source>change of feature map</source>
        <translation>更换特征映射</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>尚无结果</translation>
    </message>
    <message>
        <source>A line separates these features</source>
        <translation>这些特征线性可分</translation>
    </message>
    <message>
        <source>No line separates these features</source>
        <translation>这些特征线性不可分</translation>
    </message>
    <message>
        <source>The neuron sees x₁ and x₂ as they are. Choose a map above to give it other inputs.</source>
        <translation>神经元看到的是原样的 x₁ 和 x₂。选择一种映射，给它别的输入。</translation>
    </message>
    <message>
        <source>Scaling changes the pace of training, never whether a line exists.</source>
        <translation>缩放只改变训练的快慢，不改变是否存在分隔直线。</translation>
    </message>
    <message>
        <source>r² is large when x₁ is far above x₂ and when it is far below, so one line can cut off both ends.</source>
        <translation>x₁ 远高于或远低于 x₂ 时 r² 都很大，所以一条直线就能切掉两端。</translation>
    </message>
    <message>
        <source>The product is large only when both inputs are, which is enough to solve XOR.</source>
        <translation>只有两个输入都大时乘积才大，这就足以解决异或。</translation>
    </message>
    <message>
        <source>A straight line between squares is an ellipse or a hyperbola round the origin.</source>
        <translation>平方之间的直线，是绕原点的椭圆或双曲线。</translation>
    </message>
    <message>
        <source>x%1: less its mean %2, divided by %3</source>
        <translation>x%1：减去均值 %2，再除以 %3</translation>
    </message>
    <message>
        <source>Rows left out: %1 (numbers %2). A logarithm needs a ratio above zero.</source>
        <translation>略去的样本：%1（样本编号 %2）。取对数要求比值大于零。</translation>
    </message>
    <message>
        <source>Rows left out: %1 (numbers %2). Their new features are too large to hold.</source>
        <translation>略去的样本：%1（样本编号 %2）。它们的新特征大得无法表示。</translation>
    </message>
    <message>
        <source>Nothing to train on</source>
        <translation>没有可训练的数据</translation>
    </message>
    <message>
        <source>Corrections per epoch: %1</source>
        <translation>每轮的更新次数：%1</translation>
    </message>
    <message>
        <source>Converges at epoch %1</source>
        <translation>在第 %1 轮收敛</translation>
    </message>
    <message>
        <source>Rows wrong: %1 of %2</source>
        <translation>误分类样本数：%1 / %2</translation>
    </message>
    <message>
        <source>the pocket&apos;s line, up to epoch %1</source>
        <translation>口袋中的直线，截至第 %1 轮</translation>
    </message>
    <message>
        <source>The pocket&apos;s budget was reached after %1 corrections.</source>
        <translation>口袋算法在 %1 次更新后用完了预算。</translation>
    </message>
    <message>
        <source>Only one class is left</source>
        <translation>只剩下一个类别</translation>
    </message>
    <message>
        <source>Train with it</source>
        <translation>用它训练</translation>
    </message>
    <message>
        <source>This scene only shows the map here. Use it on the Train page too.</source>
        <translation>这个场景只在此处展示该映射。把它也用于训练页。</translation>
    </message>
    <message>
        <source>A second run, without rows %1, converges.</source>
        <translation>去掉样本 %1 后另行训练，则会收敛。</translation>
    </message>
</context>
<context>
    <name>plab::GatesPage</name>
    <message>
        <source>One neuron as a gate</source>
        <translation>单个神经元作逻辑门</translation>
    </message>
    <message>
        <source>XOR with three neurons</source>
        <translation>三个神经元实现异或</translation>
    </message>
    <message>
        <source>Two lines on the listings</source>
        <translation>两条直线识别诱饵商品</translation>
    </message>
    <message>
        <source>A network that learns</source>
        <translation>会学习的网络</translation>
    </message>
</context>
<context>
    <name>plab::GeneratorPanel</name>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Choose a kind…</source>
        <translation>选择一种…</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Baits, %</source>
        <translation>诱饵，%</translation>
    </message>
    <message>
        <source>Dear among baits, %</source>
        <translation>其中太贵的，%</translation>
    </message>
    <message>
        <source>Price noise, %</source>
        <translation>价格噪声，%</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>换一组</translation>
    </message>
    <message>
        <source>Other rows by the same recipe</source>
        <translation>按同样的方法生成另一组样本</translation>
    </message>
    <message>
        <source>The letter of class +1</source>
        <translation>+1 类的字母</translation>
    </message>
    <message>
        <source>The letter of class −1</source>
        <translation>−1 类的字母</translation>
    </message>
</context>
<context>
    <name>plab::HiddenSpace</name>
    <message>
        <source>Hidden space</source>
        <translation>隐藏层空间</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
</context>
<context>
    <name>plab::HomeworkDialog</name>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Save this run as a worksheet…</source>
        <translation>把这次训练存为作业纸…</translation>
    </message>
    <message>
        <source>The same seed gives the same numbered problems on any computer.</source>
        <translation>同一个种子在任何电脑上都给出同一套带编号的题目。</translation>
    </message>
    <message>
        <source>For a class</source>
        <translation>给全班</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生人数</translation>
    </message>
    <message>
        <source>Save the worksheets and their key…</source>
        <translation>保存作业纸和答案…</translation>
    </message>
    <message>
        <source>For a student</source>
        <translation>给学生</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>题号</translation>
    </message>
    <message>
        <source>Open it, and predict each step</source>
        <translation>打开并逐步预测</translation>
    </message>
    <message>
        <source>Your own problem</source>
        <translation>自己的题目</translation>
    </message>
    <message>
        <source>It needs Rosenblatt&apos;s rule, on two features and at most %1 rows, with no margin and no shuffling.</source>
        <translation>需要 Rosenblatt 规则、两个特征、至多 %1 个样本，且无间隔、不打乱顺序。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Save the worksheets</source>
        <translation>保存作业纸</translation>
    </message>
    <message>
        <source>Save the key</source>
        <translation>保存答案</translation>
    </message>
    <message>
        <source>The key needs a file of its own. It was not saved.</source>
        <translation>答案需要单独的文件，尚未保存。</translation>
    </message>
    <message>
        <source>Problem %1 of seed %2</source>
        <translation>种子 %2 的第 %1 题</translation>
    </message>
</context>
<context>
    <name>plab::ImportDialog</name>
    <message>
        <source>Use this data</source>
        <translation>使用这些数据</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>打开表格</translation>
    </message>
    <message>
        <source>The first rows of the table</source>
        <translation>表格的前几个样本</translation>
    </message>
    <message>
        <source>The lines that are left out</source>
        <translation>被略去的行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Feature x₁</source>
        <translation>特征 x₁</translation>
    </message>
    <message>
        <source>Feature x₂</source>
        <translation>特征 x₂</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>▲ Class +1</source>
        <translation>▲ 类别 +1</translation>
    </message>
    <message>
        <source>● Class −1</source>
        <translation>● 类别 −1</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数符号</translation>
    </message>
    <message>
        <source>Point, as in 1,234.5</source>
        <translation>点，如 1,234.5</translation>
    </message>
    <message>
        <source>Comma, as in 1.234,5</source>
        <translation>逗号，如 1.234,5</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>All other classes</source>
        <translation>其余所有类别</translation>
    </message>
    <message>
        <source>Rows left out for a missing or unreadable value: %1. Lines: %2</source>
        <translation>因值缺失或无法识别而略去的样本：%1。行号：%2</translation>
    </message>
    <message>
        <source>Rows left out as being of another class: %1. Lines: %2</source>
        <translation>因属于其他类别而略去的样本：%1。行号：%2</translation>
    </message>
    <message>
        <source>No row is left out.</source>
        <translation>没有略去任何样本。</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Shift and scale each feature to mean 0 and deviation 1</source>
        <translation>把每个特征变换为均值 0、标准差 1</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱顺序</translation>
    </message>
    <message>
        <source>Visit the rows in a new order each epoch</source>
        <translation>每一轮按新的顺序访问各样本</translation>
    </message>
    <message>
        <source>Standardised, the run converges. On the raw values it does not.</source>
        <translation>标准化后训练能收敛，用原始数值则不能。</translation>
    </message>
    <message>
        <source>Standardised, the run ends with %1 rows wrong. On the raw values it ends with %2.</source>
        <translation>标准化后，结束时误分类 %1 个；用原始数值则为 %2 个。</translation>
    </message>
    <message>
        <source>The features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Every feature</source>
        <translation>全部特征</translation>
    </message>
    <message>
        <source>A pair</source>
        <translation>两个</translation>
    </message>
    <message>
        <source>Train on all the ticked columns</source>
        <translation>用所有勾选的列训练</translation>
    </message>
    <message>
        <source>Two features make a plane, on which every page works</source>
        <translation>两个特征构成平面，所有页面都可用</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>The pair that tells the classes apart best: %1 and %2.</source>
        <translation>最能区分两类的一对特征：%1 和 %2。</translation>
    </message>
</context>
<context>
    <name>plab::LessonBar</name>
    <message>
        <source>Previous scene</source>
        <translation>上一个场景</translation>
    </message>
    <message>
        <source>Next scene. Page Down steps through this one first.</source>
        <translation>下一个场景。Page Down 会先走完当前场景。</translation>
    </message>
    <message>
        <source>Reset scene</source>
        <translation>重置场景</translation>
    </message>
    <message>
        <source>Go on exploring from here, without the lesson</source>
        <translation>离开课程，从这里继续探索</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出课程</translation>
    </message>
</context>
<context>
    <name>plab::LessonController</name>
    <message>
        <source>change of scene</source>
        <translation>切换场景</translation>
    </message>
    <message>
        <source>This is the end of the lesson.</source>
        <translation>本课到此结束。</translation>
    </message>
    <message>
        <source>A lesson holds at most %1 scenes.</source>
        <translation>一个课程最多有 %1 个场景。</translation>
    </message>
    <message>
        <source>New scene</source>
        <translation>新场景</translation>
    </message>
    <message>
        <source>new scene</source>
        <translation>新增场景</translation>
    </message>
    <message>
        <source>change of a scene</source>
        <translation>修改场景</translation>
    </message>
    <message>
        <source>move of a scene</source>
        <translation>移动场景</translation>
    </message>
    <message>
        <source>deletion of a scene</source>
        <translation>删除场景</translation>
    </message>
</context>
<context>
    <name>plab::LinesTopic</name>
    <message>
        <source>How each method does</source>
        <translation>各方法的表现</translation>
    </message>
    <message>
        <source>Training as scikit-learn does…</source>
        <translation>正在按 scikit-learn 的方式训练…</translation>
    </message>
    <message>
        <source>Fitting logistic regression…</source>
        <translation>正在拟合逻辑回归…</translation>
    </message>
    <message>
        <source>Filling the pocket…</source>
        <translation>正在运行口袋算法…</translation>
    </message>
    <message>
        <source>Searching for the best line…</source>
        <translation>正在寻找最佳直线…</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>没有结果</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>working…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>There are no rows yet.</source>
        <translation>还没有任何样本。</translation>
    </message>
    <message>
        <source>Pick a method in the table to ring its wrong rows.</source>
        <translation>在表中选择一种方法，圈出它误分类的样本。</translation>
    </message>
    <message>
        <source>test wrong</source>
        <translation>测试误分类</translation>
    </message>
</context>
<context>
    <name>plab::LogisticTopic</name>
    <message>
        <source>C · trust in the data</source>
        <translation>C · 对数据的信任</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The most suspicious rows</source>
        <translation>最可疑的样本</translation>
    </message>
    <message>
        <source>Fitting logistic regression…</source>
        <translation>正在拟合逻辑回归…</translation>
    </message>
    <message>
        <source>change of C</source>
        <translation>修改 C</translation>
    </message>
    <message>
        <source>C must be greater than 0.</source>
        <translation>C 必须大于 0。</translation>
    </message>
    <message>
        <source>change of the threshold</source>
        <translation>修改阈值</translation>
    </message>
    <message>
        <source>The threshold is a probability: above 0 and below 1.</source>
        <translation>阈值是概率：大于 0 且小于 1。</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>逻辑回归</translation>
    </message>
    <message>
        <source>A small C keeps the weights small, so the probability changes gently.</source>
        <translation>C 小则权重小，概率变化平缓。</translation>
    </message>
    <message>
        <source>A lower threshold catches more, and raises more false alarms.</source>
        <translation>阈值越低，抓到的越多，误报也越多。</translation>
    </message>
    <message>
        <source>No fit yet</source>
        <translation>尚未拟合</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>p = 1 / (1 + exp(−z)), the chance of “%1”</source>
        <translation>p = 1 / (1 + exp(−z))，即“%1”的概率</translation>
    </message>
    <message>
        <source>C = %1</source>
        <translation>C = %1</translation>
    </message>
    <message>
        <source>Rows wrong at threshold %1: %2</source>
        <translation>阈值为 %1 时误分类样本数：%2</translation>
    </message>
    <message>
        <source>Caught: %1 · missed: %2 · false alarms: %3</source>
        <translation>抓到：%1 · 漏掉：%2 · 误报：%3</translation>
    </message>
    <message>
        <source>No row reaches the threshold.</source>
        <translation>没有一个样本达到阈值。</translation>
    </message>
    <message>
        <source>row</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>shade: probability</source>
        <translation>深浅：概率</translation>
    </message>
    <message>
        <source>The rows most surely “%1”</source>
        <translation>最有把握是“%1”的样本</translation>
    </message>
</context>
<context>
    <name>plab::NamesPanel</name>
    <message>
        <source>The name of %1</source>
        <translation>%1 的名称</translation>
    </message>
    <message>
        <source>Picture width</source>
        <translation>图片宽度</translation>
    </message>
    <message>
        <source>If the features are the pixels of a picture, line by line: how many make a line. 0 if they are not.</source>
        <translation>若特征是逐行排列的像素：每行有多少个。不是图片则填 0。</translation>
    </message>
    <message>
        <source>The width must divide the %1 features evenly, or be 0 for no picture.</source>
        <translation>宽度必须整除特征数 %1；不是图片则填 0。</translation>
    </message>
</context>
<context>
    <name>plab::NeedsPlaneCard</name>
    <message>
        <source>Choose two features…</source>
        <translation>选择两个特征…</translation>
    </message>
    <message>
        <source>A plane needs two features, and this data has %1.</source>
        <translation>平面需要两个特征，而这份数据有 %1 个。</translation>
    </message>
    <message>
        <source>The Train page works with any number of them.</source>
        <translation>“训练”页可以处理任意多个特征。</translation>
    </message>
</context>
<context>
    <name>plab::NetworkTopic</name>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Loss: how far off the answers are</source>
        <translation>损失：答案偏差有多大</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>XOR gate</source>
        <translation>异或门</translation>
    </message>
    <message>
        <source>All listings</source>
        <translation>全部商品信息</translation>
    </message>
    <message>
        <source>The Train page&apos;s data</source>
        <translation>“训练”页的数据</translation>
    </message>
    <message>
        <source>change of data</source>
        <translation>更换数据</translation>
    </message>
    <message>
        <source>change of the rate</source>
        <translation>修改学习率</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>隐藏单元</translation>
    </message>
    <message>
        <source>Seed of the start</source>
        <translation>初始值的种子</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Back to the network&apos;s own settings</source>
        <translation>恢复网络的默认设置</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation>尚未训练</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>border</source>
        <translation>决策边界</translation>
    </message>
    <message>
        <source>hidden lines</source>
        <translation>隐藏层直线</translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation>第 %1 轮（共 %2 轮）</translation>
    </message>
    <message>
        <source>Rows wrong: %1 of %2</source>
        <translation>误分类样本数：%1 / %2</translation>
    </message>
    <message>
        <source>Loss: %1</source>
        <translation>损失：%1</translation>
    </message>
    <message>
        <source>Each hidden unit is a line with a soft step, tanh. In every epoch, backpropagation nudges all the weights to lower the loss.</source>
        <translation>每个隐藏单元是一条直线加一个平滑的激活函数 tanh。每一轮，反向传播都会微调所有权重以降低损失。</translation>
    </message>
    <message>
        <source>Ends with every row right</source>
        <translation>最终每一个样本都正确</translation>
    </message>
    <message>
        <source>Gets stuck. Rows wrong: %1</source>
        <translation>陷入停滞。误分类样本数：%1</translation>
    </message>
    <message>
        <source>The loss has stopped falling. Another seed or more units may help.</source>
        <translation>损失不再下降。换个种子或增加单元也许有用。</translation>
    </message>
    <message>
        <source>Stops at the last epoch. Rows wrong: %1</source>
        <translation>到最后一轮停止。误分类样本数：%1</translation>
    </message>
    <message>
        <source>More epochs may help.</source>
        <translation>增加轮次也许有用。</translation>
    </message>
    <message>
        <source>Still training, at epoch %1</source>
        <translation>仍在训练，第 %1 轮</translation>
    </message>
    <message>
        <source>Inputs are scaled to mean 0 and deviation 1 for training. The plane shows the original units.</source>
        <translation>训练时输入被缩放为均值 0、标准差 1。平面上显示的是原始单位。</translation>
    </message>
    <message>
        <source>η · learning rate</source>
        <translation>η · 学习率</translation>
    </message>
    <message>
        <source>Rows wrong: counting…</source>
        <translation>误分类样本数：统计中…</translation>
    </message>
    <message>
        <source>It learns from a sample of both classes: %1 of %2 rows. The loss is that of the sample.</source>
        <translation>网络用两类的抽样来学习：%2 个样本中的 %1 个。损失也按抽样计算。</translation>
    </message>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>change of the network</source>
        <translation>修改网络</translation>
    </message>
</context>
<context>
    <name>plab::NeuronSliders</name>
    <message>
        <source>b · bias</source>
        <translation>b · 偏置</translation>
    </message>
    <message>
        <source>b · bias, which is −θ</source>
        <translation>b · 偏置，即 −θ</translation>
    </message>
</context>
<context>
    <name>plab::NeuronView</name>
    <message>
        <source>The weights, and every row at its z</source>
        <translation>权重，以及按 z 排列的所有样本</translation>
    </message>
    <message>
        <source>z of every row: the boundary is at 0</source>
        <translation>每个样本的 z：决策边界在 0 处</translation>
    </message>
</context>
<context>
    <name>plab::NumberField</name>
    <message>
        <source>“%1” is not a usable number, so nothing was changed.</source>
        <translation>“%1”不是可用的数字，因此未作任何修改。</translation>
    </message>
</context>
<context>
    <name>plab::OneNeuronTopic</name>
    <message>
        <source>change of the truth table</source>
        <translation>修改真值表</translation>
    </message>
    <message>
        <source>change of the start</source>
        <translation>修改初始值</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>置零</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Start with random numbers between −1 and 1</source>
        <translation>从 −1 到 1 之间的随机数开始</translation>
    </message>
    <message>
        <source>Click an input to switch it. Drag a number on the diagram to change it. Click the wanted outputs to make any gate.</source>
        <translation>单击输入可切换。拖动图上的数字可修改。单击期望输出可构成任意逻辑门。</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>逻辑门</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>Learn it from</source>
        <translation>学习的起点</translation>
    </message>
    <message>
        <source>change of the gate</source>
        <translation>更换逻辑门</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动设定</translation>
    </message>
    <message>
        <source>Learn it</source>
        <translation>让它学习</translation>
    </message>
    <message>
        <source>Set the weights yourself</source>
        <translation>自己设定权重</translation>
    </message>
    <message>
        <source>Let the perceptron rule find the weights</source>
        <translation>让感知机规则找出权重</translation>
    </message>
    <message>
        <source>Threshold θ</source>
        <translation>阈值 θ</translation>
    </message>
    <message>
        <source>Bias b</source>
        <translation>偏置 b</translation>
    </message>
    <message>
        <source>The neuron fires when w·x &gt; θ</source>
        <translation>当 w·x &gt; θ 时神经元激活</translation>
    </message>
    <message>
        <source>The same neuron: it fires when w·x + b &gt; 0, with b = −θ</source>
        <translation>同一个神经元：当 w·x + b &gt; 0 时激活，其中 b = −θ</translation>
    </message>
    <message>
        <source>change of the neuron</source>
        <translation>修改神经元</translation>
    </message>
    <message>
        <source>After the correction:</source>
        <translation>更新之后：</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>θ · threshold</source>
        <translation>θ · 阈值</translation>
    </message>
    <message>
        <source>b · bias, which is −θ</source>
        <translation>b · 偏置，即 −θ</translation>
    </message>
    <message>
        <source>input now</source>
        <translation>当前输入</translation>
    </message>
    <message>
        <source>the diagonals cross</source>
        <translation>对角线相交</translation>
    </message>
    <message>
        <source>Start with the weights and the bias at 0</source>
        <translation>权重和偏置都从 0 开始</translation>
    </message>
</context>
<context>
    <name>plab::Page</name>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Gates and layers</source>
        <translation>逻辑门与多层感知机</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>为什么</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
</context>
<context>
    <name>plab::PictureGallery</name>
    <message>
        <source>The rows as pictures</source>
        <translation>样本的图片</translation>
    </message>
</context>
<context>
    <name>plab::PlaneCard</name>
    <message>
        <source>Show every row</source>
        <translation>显示所有样本</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Back to the opening view</source>
        <translation>回到初始视图</translation>
    </message>
    <message>
        <source>wrong now</source>
        <translation>当前误分类</translation>
    </message>
    <message>
        <source>Zoom. The wheel zooms too, and dragging pans.</source>
        <translation>缩放。也可用滚轮缩放，拖动平移。</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Keep a magnifier beside the plane</source>
        <translation>在平面旁保留放大镜</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>Features: %1</source>
        <translation>特征：%1</translation>
    </message>
    <message>
        <source>lines tried</source>
        <translation>试过的边界</translation>
    </message>
    <message>
        <source>line before</source>
        <translation>之前的边界</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>wrong test row</source>
        <translation>误分类的测试样本</translation>
    </message>
    <message>
        <source>hollow: test rows</source>
        <translation>空心：测试样本</translation>
    </message>
</context>
<context>
    <name>plab::PlaneView</name>
    <message>
        <source>The plane</source>
        <translation>平面</translation>
    </message>
</context>
<context>
    <name>plab::PredictionCard</name>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>The line stays</source>
        <translation>边界不动</translation>
    </message>
    <message>
        <source>It is corrected</source>
        <translation>需要更新</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>下一个样本</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>训练已结束。</translation>
    </message>
    <message>
        <source>Press Home to start again.</source>
        <translation>按 Home 重新开始。</translation>
    </message>
    <message>
        <source>Well predicted</source>
        <translation>预测正确</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>不太对</translation>
    </message>
    <message>
        <source>Here z is exactly 0, and this tie rule corrects every such row.</source>
        <translation>这里 z 恰好为 0，按此约定，这样的样本总要更新。</translation>
    </message>
    <message>
        <source>Here z is exactly 0, which this tie rule answers as %1, while y = %2.</source>
        <translation>这里 z 恰好为 0，按此约定判为 %1，而 y = %2。</translation>
    </message>
    <message>
        <source>The sign of z differs from y = %1, so the row is corrected.</source>
        <translation>z 的符号与 y = %1 不一致，所以要更新。</translation>
    </message>
    <message>
        <source>The sign of z agrees with y = %1, so nothing changes.</source>
        <translation>z 的符号与 y = %1 一致，所以不变。</translation>
    </message>
    <message>
        <source>You moved the wrong way: the step has the sign of y, and y = %1.</source>
        <translation>方向反了：改变量的符号与 y 相同，而 y = %1。</translation>
    </message>
    <message>
        <source>You left out the rate: each step is multiplied by η = %1.</source>
        <translation>漏掉了学习率：每个改变量都要乘以 η = %1。</translation>
    </message>
    <message>
        <source>The weights are right. The bias&apos;s step is multiplied by η = %1 too.</source>
        <translation>权重是对的。偏置的改变量也要乘以 η = %1。</translation>
    </message>
    <message>
        <source>You left out x: each weight moves by η·y times its own input.</source>
        <translation>漏掉了 x：每个权重的改变量是 η·y 乘以它自己的输入。</translation>
    </message>
    <message>
        <source>The weights are right, but you left out the bias: it moves by η·y.</source>
        <translation>权重是对的，但漏掉了偏置：它要改变 η·y。</translation>
    </message>
    <message>
        <source>The weights are right, but the bias is fixed in this run.</source>
        <translation>权重是对的，但这次训练中偏置是固定的。</translation>
    </message>
    <message>
        <source>Check the sum for %1: you gave %2.</source>
        <translation>请检查 %1 的计算：你给出的是 %2。</translation>
    </message>
    <message>
        <source>Stop predicting</source>
        <translation>结束预测</translation>
    </message>
    <message>
        <source>What are the numbers after the correction? Give up to %1 decimal places, and round no further.</source>
        <translation>更新后的数值是多少？请至少保留到小数点后 %1 位。</translation>
    </message>
    <message>
        <source>The right sums, but rounded too far. Give %1 decimal places.</source>
        <translation>算得对，但舍入太多。请保留 %1 位小数。</translation>
    </message>
    <message>
        <source>Predicting is for Rosenblatt&apos;s rule with no margin, on two features.</source>
        <translation>预测练习只适用于两个特征、无间隔的 Rosenblatt 规则。</translation>
    </message>
</context>
<context>
    <name>plab::Presenter</name>
    <message>
        <source>Presenting a lesson</source>
        <translation>正在演示课程</translation>
    </message>
</context>
<context>
    <name>plab::ProbePanel</name>
    <message>
        <source>◆ A new row</source>
        <translation>◆ 新样本</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>成色</translation>
    </message>
    <message>
        <source>Memory, GB</source>
        <translation>存储，GB</translation>
    </message>
    <message>
        <source>Price, UAH</source>
        <translation>价格，UAH</translation>
    </message>
    <message>
        <source>A price is from 0 to %1 UAH.</source>
        <translation>价格应在 0 到 %1 UAH 之间。</translation>
    </message>
    <message>
        <source>Describe a phone instead</source>
        <translation>改为描述一部手机</translation>
    </message>
</context>
<context>
    <name>plab::RatioChart</name>
    <message>
        <source>Price ratios</source>
        <translation>价格比</translation>
    </message>
    <message>
        <source>Listing price ÷ reference price</source>
        <translation>标价 ÷ 参考价</translation>
    </message>
    <message>
        <source>Cheap baits: %1</source>
        <translation>低价诱饵：%1</translation>
    </message>
    <message>
        <source>Honest: %1</source>
        <translation>正常：%1</translation>
    </message>
    <message>
        <source>Dear baits: %1</source>
        <translation>高价诱饵：%1</translation>
    </message>
    <message>
        <source>the gap</source>
        <translation>空隙</translation>
    </message>
    <message>
        <source>Rows out of view: %1</source>
        <translation>视野外的样本：%1</translation>
    </message>
</context>
<context>
    <name>plab::RawTable</name>
    <message>
        <source>The first rows of the raw table</source>
        <translation>原始表格的前几条记录</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>成色</translation>
    </message>
    <message>
        <source>Memory, GB</source>
        <translation>存储，GB</translation>
    </message>
    <message>
        <source>Price, UAH</source>
        <translation>价格，UAH</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
</context>
<context>
    <name>plab::RowActions</name>
    <message>
        <source>Add a row</source>
        <translation>添加一个样本</translation>
    </message>
    <message>
        <source>Delete the selected rows</source>
        <translation>删除所选的样本</translation>
    </message>
    <message>
        <source>Change the class of the selected rows</source>
        <translation>改变所选样本的类别</translation>
    </message>
    <message>
        <source>Visit the selected rows earlier</source>
        <translation>提前访问所选的样本</translation>
    </message>
    <message>
        <source>Visit the selected rows later</source>
        <translation>推后访问所选的样本</translation>
    </message>
</context>
<context>
    <name>plab::RowModel</name>
    <message>
        <source>Row</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Type a number, such as 2.5. The cell keeps its value.</source>
        <translation>请输入数字，如 2.5。单元格保持原值。</translation>
    </message>
</context>
<context>
    <name>plab::RowTable</name>
    <message>
        <source>The rows, in the order of training</source>
        <translation>按训练顺序排列的各样本</translation>
    </message>
</context>
<context>
    <name>plab::SceneEditor</name>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Add the window as a scene</source>
        <translation>把窗口添加为场景</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>A line below it</source>
        <translation>标题下的一行</translation>
    </message>
    <message>
        <source>Steps for each click</source>
        <translation>每按一次的步数</translation>
    </message>
    <message>
        <source>Begins at: %1</source>
        <translation>开始于：%1</translation>
    </message>
    <message>
        <source>Ends at: %1</source>
        <translation>结束于：%1</translation>
    </message>
    <message>
        <source>Give this scene the window&apos;s data, settings, step unit and moment</source>
        <translation>把窗口的数据、设置、步进单位和时刻赋给这个场景</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>到这里结束</translation>
    </message>
    <message>
        <source>The clicker goes on to the next scene from the moment now shown</source>
        <translation>到了当前显示的时刻，翻页器就进入下一个场景</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>显示的内容</translation>
    </message>
    <message>
        <source>The right-hand column</source>
        <translation>右侧一栏</translation>
    </message>
    <message>
        <source>The step&apos;s arithmetic</source>
        <translation>这一步的算式</translation>
    </message>
    <message>
        <source>The chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Keep back how the run ends until it does</source>
        <translation>结束之前不透露结果</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>结尾</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>correction %1</source>
        <translation>第 %1 次更新</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Insert a figure of the run…</source>
        <translation>插入训练中的数值…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Close the scene editor</source>
        <translation>关闭场景编辑器</translation>
    </message>
    <message>
        <source>Clicks: over %1</source>
        <translation>点击：超过 %1 次</translation>
    </message>
    <message>
        <source>Clicks: %1</source>
        <translation>点击：%1 次</translation>
    </message>
    <message>
        <source>Begin here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>Steps a click</source>
        <translation>每次点击步数</translation>
    </message>
    <message>
        <source>The rows alone, with no line</source>
        <translation>只显示样本，不显示边界</translation>
    </message>
    <message>
        <source>The planes of Side by side</source>
        <translation>并排视图的平面</translation>
    </message>
    <message>
        <source>The box to draw in</source>
        <translation>绘图框</translation>
    </message>
</context>
<context>
    <name>plab::SeedField</name>
    <message>
        <source>A seed is a whole number, 0 or more, of at most 15 digits.</source>
        <translation>种子是不超过 15 位的非负整数。</translation>
    </message>
</context>
<context>
    <name>plab::SeparabilityTopic</name>
    <message>
        <source>No verdict yet</source>
        <translation>尚无结论</translation>
    </message>
    <message>
        <source>outlines: hulls</source>
        <translation>轮廓：凸包</translation>
    </message>
    <message>
        <source>widest strip</source>
        <translation>最宽的间隔带</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>A strip needs rows of both classes.</source>
        <translation>间隔带需要两类都有样本。</translation>
    </message>
    <message>
        <source>Stretch a rubber band round each class: its convex hull. The two do not touch, so a strip fits between them.</source>
        <translation>给每一类套上一根橡皮筋，就是它的凸包。两者不相接触，中间放得下一条带。</translation>
    </message>
    <message>
        <source>Widest margin: %1</source>
        <translation>最大间隔：%1</translation>
    </message>
    <message>
        <source>from the line to rows %1</source>
        <translation>从直线到样本 %1</translation>
    </message>
    <message>
        <source>These rows alone prove it:</source>
        <translation>仅这几个样本就能证明：</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>They are one point with two classes, and a line gives one point one answer.</source>
        <translation>它们是同一个点却有两个类别，而直线对一个点只给一个答案。</translation>
    </message>
    <message>
        <source>One lies between two of the other class. A line that has those two on one side has it there too.</source>
        <translation>其中一个位于另一类的两个点之间。那两个点在直线哪一侧，它也在哪一侧。</translation>
    </message>
    <message>
        <source>The segments that join each class cross. The crossing would have to be on both sides of the line.</source>
        <translation>连接各类的线段相交。交点必须同时位于直线两侧。</translation>
    </message>
    <message>
        <source>One lies inside a triangle of the other class. A line that has the three corners on one side has it there too.</source>
        <translation>其中一个位于另一类的三角形内。三个顶点在直线哪一侧，它也在哪一侧。</translation>
    </message>
    <message>
        <source>Novikoff&apos;s bound on corrections</source>
        <translation>更新次数的 Novikoff 上界</translation>
    </message>
    <message>
        <source>There are no rows yet.</source>
        <translation>还没有任何样本。</translation>
    </message>
    <message>
        <source>It holds for Rosenblatt&apos;s rule with no margin, so it says nothing about this run.</source>
        <translation>它只适用于无间隔的 Rosenblatt 规则，与这次训练无关。</translation>
    </message>
    <message>
        <source>None: this bound needs a bias that learns, and here it is fixed.</source>
        <translation>没有：这个上界要求偏置参与学习，而这里它是固定的。</translation>
    </message>
    <message>
        <source>None. Every line gets some row wrong, so every epoch makes a correction, whatever the start, the rate and the limit.</source>
        <translation>没有。每条直线都会误分类某个样本，所以无论初始值、学习率和上限如何，每一轮都有更新。</translation>
    </message>
    <message>
        <source>At most %1 from this start</source>
        <translation>从这个初始值起最多 %1 次</translation>
    </message>
    <message>
        <source>From zero: (R / γ)², at most %1</source>
        <translation>从零开始：(R / γ)²，最多 %1 次</translation>
    </message>
    <message>
        <source>R = %1 is the longest row and γ = %2 the margin, with each x extended by 1.</source>
        <translation>R = %1 是样本向量的最大模长，γ = %2 是间隔，每个 x 都补上一个 1。</translation>
    </message>
    <message>
        <source>The bound is loose because it assumes the worst every time: a row as long as the longest and as near the line as the nearest.</source>
        <translation>上界很宽松，因为它每次都假设最坏情况：该样本既最长，又离直线最近。</translation>
    </message>
    <message>
        <source>Still training…</source>
        <translation>仍在训练…</translation>
    </message>
    <message>
        <source>This run made %1 and converged</source>
        <translation>本次训练更新了 %1 次并收敛</translation>
    </message>
    <message>
        <source>This run made %1 and met its epoch limit</source>
        <translation>本次训练更新了 %1 次，到达轮次上限</translation>
    </message>
</context>
<context>
    <name>plab::SideBySideView</name>
    <message>
        <source>Corrections per epoch</source>
        <translation>每轮的更新次数</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>Thin lines: all that the rule tried in this epoch. Thick: where it stands.</source>
        <translation>细线：这一轮试过的所有边界。粗线：当前的边界。</translation>
    </message>
    <message>
        <source>One line settles, the other never will</source>
        <translation>一条边界停了下来，另一条永远不会</translation>
    </message>
    <message>
        <source>One rule and one start, on two sets of listings</source>
        <translation>同一算法、同一起点，两组商品</translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation>尚未训练</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>stopped after epoch %1</source>
        <translation>第 %1 轮后已停止</translation>
    </message>
    <message>
        <source>corrections in epoch %1: %2</source>
        <translation>第 %1 轮更新 %2 次</translation>
    </message>
    <message>
        <source>Rows wrong: %1</source>
        <translation>误分类样本数：%1</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
</context>
<context>
    <name>plab::SigmoidChart</name>
    <message>
        <source>The sigmoid beside the step</source>
        <translation>Sigmoid 与阶跃函数</translation>
    </message>
    <message>
        <source>step</source>
        <translation>阶跃函数</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation>sigmoid</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>阈值</translation>
    </message>
</context>
<context>
    <name>plab::SignalDiagram</name>
    <message>
        <source>Neuron diagram</source>
        <translation>神经元示意图</translation>
    </message>
    <message>
        <source>Switch input %1 between 0 and 1</source>
        <translation>在 0 和 1 之间切换输入 %1</translation>
    </message>
</context>
<context>
    <name>plab::StartMapView</name>
    <message>
        <source>The start map. The sliders for w₁ and w₂ choose a start too.</source>
        <translation>初始值地图。也可以用 w₁ 和 w₂ 的滑块选择初始值。</translation>
    </message>
    <message>
        <source>Epochs to converge</source>
        <translation>收敛所需轮次</translation>
    </message>
    <message>
        <source>Rows wrong at the limit</source>
        <translation>到上限时误分类的样本</translation>
    </message>
    <message>
        <source>start</source>
        <translation>初始</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Start at w = (%1, %2)</source>
        <translation>从 w = (%1, %2) 开始</translation>
    </message>
    <message>
        <source>Converges at epoch %1</source>
        <translation>在第 %1 轮收敛</translation>
    </message>
    <message>
        <source>Rows wrong at the limit: %1</source>
        <translation>到上限时误分类样本数：%1</translation>
    </message>
</context>
<context>
    <name>plab::StepCard</name>
    <message>
        <source>Start lesson 1</source>
        <translation>开始第 1 课</translation>
    </message>
    <message>
        <source>A guided walk through these listings</source>
        <translation>带你一步步看这些商品</translation>
    </message>
    <message>
        <source>Each point is an advert for a used phone, and the perceptron must learn a line that tells the baits, which are scams, from the honest ones.</source>
        <translation>每个点是一条二手手机的商品信息，感知机要学出一条直线，把骗人的诱饵和正常商品分开。</translation>
    </message>
</context>
<context>
    <name>plab::StepModel</name>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>误分类</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>已更新</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
</context>
<context>
    <name>plab::StepTableCard</name>
    <message>
        <source>Corrections</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>Every visit</source>
        <translation>每一步</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the table, for a spreadsheet</source>
        <translation>复制表格，可粘贴到电子表格</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save the table as CSV</source>
        <translation>把表格存为 CSV</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The steps so far</source>
        <translation>到目前为止的各步</translation>
    </message>
    <message>
        <source>The last %1 of %2 steps</source>
        <translation>%2 步中的最后 %1 步</translation>
    </message>
    <message>
        <source>No steps yet: press → or End</source>
        <translation>还没有任何一步：按 → 或 End</translation>
    </message>
    <message>
        <source>The table is too long to copy. Export it instead.</source>
        <translation>表格太长，无法复制。请改用导出。</translation>
    </message>
    <message>
        <source>The table is on the clipboard.</source>
        <translation>表格已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Export the steps</source>
        <translation>导出各步</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Writing the steps…</source>
        <translation>正在写入各步…</translation>
    </message>
</context>
<context>
    <name>plab::TableImport</name>
    <message>
        <source>There is nothing to paste. Copy the cells of a table first.</source>
        <translation>没有可粘贴的内容。请先复制表格的单元格。</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>粘贴的表格</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message>
        <source>Export the data</source>
        <translation>导出数据</translation>
    </message>
    <message>
        <source>The data is saved as %1.</source>
        <translation>数据已保存为 %1。</translation>
    </message>
    <message>
        <source>Saving the table…</source>
        <translation>正在保存表格…</translation>
    </message>
    <message>
        <source>change of the test rows</source>
        <translation>更改测试样本</translation>
    </message>
    <message>
        <source>Test rows left out for a missing value or another class: %1</source>
        <translation>因缺值或属于其他类别而略去的测试样本：%1</translation>
    </message>
    <message>
        <source>The test rows are off. %1</source>
        <translation>测试样本已关闭。%1</translation>
    </message>
</context>
<context>
    <name>plab::TestPanel</name>
    <message>
        <source>Test rows</source>
        <translation>测试样本</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Hold back a share</source>
        <translation>留出一部分</translation>
    </message>
    <message>
        <source>A fresh sample</source>
        <translation>重新抽样</translation>
    </message>
    <message>
        <source>Open a table…</source>
        <translation>打开表格…</translation>
    </message>
    <message>
        <source>Held back, %</source>
        <translation>留出比例，%</translation>
    </message>
    <message>
        <source>Hold back more than 0% and less than 100%.</source>
        <translation>留出比例应大于 0% 且小于 100%。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>换一组</translation>
    </message>
    <message>
        <source>Other test rows</source>
        <translation>换一批测试样本</translation>
    </message>
</context>
<context>
    <name>plab::ThreeNeuronsTopic</name>
    <message>
        <source>Carry the points across</source>
        <translation>把点移过去</translation>
    </message>
    <message>
        <source>Watch each point go from (x₁, x₂) to (h₁, h₂)</source>
        <translation>看每个点从 (x₁, x₂) 移到 (h₁, h₂)</translation>
    </message>
    <message>
        <source>change of the weights</source>
        <translation>修改权重</translation>
    </message>
    <message>
        <source>Every weight</source>
        <translation>所有权重</translation>
    </message>
    <message>
        <source>Hidden neuron h₁</source>
        <translation>隐藏神经元 h₁</translation>
    </message>
    <message>
        <source>Hidden neuron h₂</source>
        <translation>隐藏神经元 h₂</translation>
    </message>
    <message>
        <source>Output neuron</source>
        <translation>输出神经元</translation>
    </message>
    <message>
        <source>Load weights</source>
        <translation>载入权重</translation>
    </message>
    <message>
        <source>OR and NAND, with ±1</source>
        <translation>或门和与非门，±1</translation>
    </message>
    <message>
        <source>As in the listings lesson: a neuron fires when z ≥ 0</source>
        <translation>同商品信息一课：z ≥ 0 时神经元激活</translation>
    </message>
    <message>
        <source>NAND and OR, with ±0.5</source>
        <translation>与非门和或门，±0.5</translation>
    </message>
    <message>
        <source>As in the gates lesson: a neuron fires when z &gt; 0</source>
        <translation>同逻辑门一课：z &gt; 0 时神经元激活</translation>
    </message>
    <message>
        <source>Each hidden neuron draws one line, and together they cut out the ▲. Their answers move every point to (h₁, h₂), where one line is enough.</source>
        <translation>每个隐藏神经元画一条直线，合起来切出 ▲。它们的答案把每个点移到 (h₁, h₂)，在那里一条直线就够了。</translation>
    </message>
    <message>
        <source>Move the hidden lines until no ▲ shares a spot with a ● in the hidden space. Then put the line there between them.</source>
        <translation>移动隐藏层直线，直到隐藏层空间中没有 ▲ 与 ● 重合，再把那里的直线放到它们之间。</translation>
    </message>
    <message>
        <source>out:</source>
        <translation>输出：</translation>
    </message>
</context>
<context>
    <name>plab::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>The whole run, epoch by epoch. Drag to move through it.</source>
        <translation>整个训练过程，逐轮排列。拖动可在其中移动。</translation>
    </message>
</context>
<context>
    <name>plab::TopBar</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Full screen, with large text</source>
        <translation>全屏，大字号</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>系统语言</translation>
    </message>
    <message>
        <source>Present where the window is</source>
        <translation>在窗口所在的屏幕演示</translation>
    </message>
    <message>
        <source>Present on %1 (%2 × %3)</source>
        <translation>在 %1 上演示（%2 × %3）</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试验</translation>
    </message>
</context>
<context>
    <name>plab::TrainPage</name>
    <message>
        <source>Side by side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>Show both sets of listings at once, epoch by epoch</source>
        <translation>同时显示两组商品，逐轮比较</translation>
    </message>
    <message>
        <source>Left: the listings priced no higher than their reference. Right: all of them, with the baits that are too dear.</source>
        <translation>左：价格不高于参考价的商品。右：全部商品，包括价格过高的诱饵。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
</context>
<context>
    <name>plab::Training</name>
    <message>
        <source>change of data</source>
        <translation>更换数据</translation>
    </message>
    <message>
        <source>change of feature map</source>
        <translation>更换特征映射</translation>
    </message>
    <message>
        <source>change of learner</source>
        <translation>更改学习规则</translation>
    </message>
    <message>
        <source>This feature map needs exactly two features.</source>
        <translation>此特征映射需要恰好两个特征。</translation>
    </message>
</context>
<context>
    <name>plab::TrainingPlane</name>
    <message>
        <source>row %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>move of the start line</source>
        <translation>移动初始边界</translation>
    </message>
    <message>
        <source>start</source>
        <translation>初始</translation>
    </message>
</context>
<context>
    <name>plab::TrainingStrip</name>
    <message>
        <source>A pixel in a class&apos;s colour counts towards that class.</source>
        <translation>某类颜色的像素，支持该类。</translation>
    </message>
    <message>
        <source>row %1: %2</source>
        <translation>样本 %1：%2</translation>
    </message>
    <message>
        <source>row %1: %2, called %3</source>
        <translation>样本 %1：%2，判为 %3</translation>
    </message>
    <message>
        <source>dashed: before the change</source>
        <translation>虚线：更新前</translation>
    </message>
</context>
<context>
    <name>plab::Transport</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>步进单位</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Previous epoch</source>
        <translation>上一轮</translation>
    </message>
    <message>
        <source>Next epoch</source>
        <translation>下一轮</translation>
    </message>
</context>
<context>
    <name>plab::TruthTableView</name>
    <message>
        <source>Truth table</source>
        <translation>真值表</translation>
    </message>
    <message>
        <source>Switch the wanted output for x₁ = %1, x₂ = %2</source>
        <translation>切换 x₁ = %1、x₂ = %2 时的期望输出</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>期望</translation>
    </message>
</context>
<context>
    <name>plab::TwoLinesTopic</name>
    <message>
        <source>h₁ · too cheap</source>
        <translation>h₁ · 太便宜</translation>
    </message>
    <message>
        <source>h₂ · too dear</source>
        <translation>h₂ · 太贵</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Back to the lesson&apos;s two lines</source>
        <translation>恢复课程中的两条直线</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>move of a line</source>
        <translation>移动直线</translation>
    </message>
    <message>
        <source>h₁ says “too cheap” when</source>
        <translation>h₁ 判为“太便宜”的条件</translation>
    </message>
    <message>
        <source>h₂ says “too dear” when</source>
        <translation>h₂ 判为“太贵”的条件</translation>
    </message>
    <message>
        <source>Bait if h₁ OR h₂</source>
        <translation>h₁ 或 h₂ 成立即为诱饵</translation>
    </message>
    <message>
        <source>Baits lie on both sides of the honest listings, so each side gets a neuron. Drag a line to shift it, or its arrow to turn it.</source>
        <translation>诱饵位于正常商品的两侧，所以每侧用一个神经元。拖动直线可平移，拖动箭头可旋转。</translation>
    </message>
    <message>
        <source>Rows wrong: %1 of %2</source>
        <translation>误分类样本数：%1 / %2</translation>
    </message>
    <message>
        <source>Baits missed: %1 · honest but flagged: %2</source>
        <translation>漏掉的诱饵：%1 · 误报的正常商品：%2</translation>
    </message>
    <message>
        <source>Point at a ringed row to see its listing.</source>
        <translation>指向带圈的样本可查看其商品信息。</translation>
    </message>
    <message>
        <source>Row %1 (%2 UAH):</source>
        <translation>样本 %1（%2 格里夫纳）：</translation>
    </message>
</context>
<context>
    <name>plab::WeightTopic</name>
    <message>
        <source>Training from every start…</source>
        <translation>正在从每个初始值训练…</translation>
    </message>
    <message>
        <source>Every point here is a whole line</source>
        <translation>这里的每个点都是一整条直线</translation>
    </message>
    <message>
        <source>Its colour tells how training goes from that start. Click one to try it.</source>
        <translation>颜色表示从该初始值出发训练的情况。单击即可尝试。</translation>
    </message>
    <message>
        <source>Start b = %1, η = %2, epoch limit %3</source>
        <translation>初始 b = %1，η = %2，轮次上限 %3</translation>
    </message>
    <message>
        <source>Starts that converge: %1 of %2</source>
        <translation>能收敛的初始值：%1 / %2</translation>
    </message>
    <message>
        <source>The budget of %1 row visits was reached, so the map is coarser. A lower epoch limit makes it finer.</source>
        <translation>已用完 %1 次样本访问的预算，所以地图较粗。降低轮次上限可使其更精细。</translation>
    </message>
    <message>
        <source>The start. Play to see the path.</source>
        <translation>初始状态。播放即可看到路径。</translation>
    </message>
    <message>
        <source>Corrections: %1 · rows wrong: %2</source>
        <translation>更新：%1 次 · 误分类样本数：%2</translation>
    </message>
    <message>
        <source>These weights are off the map.</source>
        <translation>这些权重在地图之外。</translation>
    </message>
    <message>
        <source>The path is long, so it skips corrections.</source>
        <translation>路径很长，因此略过了一些更新。</translation>
    </message>
    <message>
        <source>Each correction is one stride: η·y·x.</source>
        <translation>每次更新迈出一步：η·y·x。</translation>
    </message>
    <message>
        <source>change of the start</source>
        <translation>修改初始值</translation>
    </message>
    <message>
        <source>The path follows the weights.</source>
        <translation>路径跟随权重。</translation>
    </message>
</context>
<context>
    <name>plab::WhyPage</name>
    <message>
        <source>Will it stop?</source>
        <translation>会停下吗？</translation>
    </message>
    <message>
        <source>Weight space</source>
        <translation>权重空间</translation>
    </message>
    <message>
        <source>Better features</source>
        <translation>更好的特征</translation>
    </message>
</context>
<context>
    <name>plab::WorkStatus</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop this work and keep what is done</source>
        <translation>停止这项计算，保留已完成的部分</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancelled before the end</source>
        <translation>未完成即被取消</translation>
    </message>
</context>
</TS>
