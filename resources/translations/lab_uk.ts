<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk_UA">
<context>
    <name>AdalineWords</name>
    <message>
        <source>Adaline</source>
        <translation>Адалайн</translation>
    </message>
    <message>
        <source>and every row, right or wrong, draws z towards its y:</source>
        <translation>а кожен рядок, із помилкою чи без, тягне z до свого y:</translation>
    </message>
    <message>
        <source>right</source>
        <translation>правильно</translation>
    </message>
    <message>
        <source>The weights have grown so large that training has stopped.</source>
        <translation>Ваги зросли так, що навчання зупинилося.</translation>
    </message>
    <message>
        <source>Its error y − z: %1 → %2</source>
        <translation>Його похибка y − z: %1 → %2</translation>
    </message>
    <message>
        <source>The step overshoots, so the error grows: η is too large.</source>
        <translation>Крок перелітає ціль, і похибка зростає: η завеликий.</translation>
    </message>
    <message>
        <source>Mean squared error:</source>
        <translation>Середній квадрат похибки:</translation>
    </message>
    <message>
        <source>At η = %1 a step overshoots its own row, and the next overshoots further. At η = %2 that cannot happen.</source>
        <translation>За η = %1 крок перелітає свій рядок, а наступний — ще далі. За η = %2 цього не буває.</translation>
    </message>
    <message>
        <source>It lowers the mean squared error, from %1 to %2. It does not count wrong rows.</source>
        <translation>Він зменшує середньоквадратичну похибку з %1 до %2. Хибних рядків він не рахує.</translation>
    </message>
    <message>
        <source>The mean squared error goes from %1 to %2, and so does not fall: each row&apos;s step undoes the others.</source>
        <translation>Середньоквадратична похибка змінюється з %1 на %2, тобто не спадає: крок кожного рядка скасовує інші.</translation>
    </message>
</context>
<context>
    <name>AveragedWords</name>
    <message>
        <source>Averaged</source>
        <translation>Усереднений</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>середня</translation>
    </message>
    <message>
        <source>The answer is the mean of the lines after every visit.</source>
        <translation>Відповідь — середнє меж після кожного рядка.</translation>
    </message>
    <message>
        <source>Mean = sum of the lines / %1. Its wrong rows: %2</source>
        <translation>Середнє = сума меж / %1. Помилок у нього: %2</translation>
    </message>
    <message>
        <source>Its answer is the mean of all its lines, the early ones too.</source>
        <translation>Його відповідь — середнє всіх його меж, і ранніх теж.</translation>
    </message>
    <message>
        <source>Corrections cease in epoch %1. Its answer, the mean of all its lines, moves on.</source>
        <translation>Виправлення припиняються в епосі %1. Відповідь, середнє всіх його прямих, рухається далі.</translation>
    </message>
</context>
<context>
    <name>BatchWords</name>
    <message>
        <source>Batch</source>
        <translation>Пакетний</translation>
    </message>
    <message>
        <source>and after each epoch, all the wrong rows move the line together:</source>
        <translation>а після кожної епохи всі рядки з помилкою рухають межу разом:</translation>
    </message>
    <message>
        <source>This row adds nothing to the epoch&apos;s sum Δ.</source>
        <translation>Цей рядок нічого не додає до суми епохи Δ.</translation>
    </message>
    <message>
        <source>Its correction is added to the epoch&apos;s sum Δ:</source>
        <translation>Його виправлення додається до суми епохи Δ:</translation>
    </message>
    <message>
        <source>The line stays until the epoch ends.</source>
        <translation>Межа стоїть до кінця епохи.</translation>
    </message>
    <message>
        <source>The epoch ends, and the sum moves the line:</source>
        <translation>Епоха закінчується, і сума рухає межу:</translation>
    </message>
    <message>
        <source>Rows that pull at the line:</source>
        <translation>Рядків, що тягнуть межу:</translation>
    </message>
</context>
<context>
    <name>Circuits</name>
    <message>
        <source>Inputs</source>
        <translation>Входи</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Ваги</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Сума</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Сходинка</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вихід</translation>
    </message>
</context>
<context>
    <name>DataWords</name>
    <message>
        <source>All listings</source>
        <translation>Усі оголошення</translation>
    </message>
    <message>
        <source>Fourteen listings</source>
        <translation>14 оголошень</translation>
    </message>
    <message>
        <source>Four listings</source>
        <translation>4 оголошення</translation>
    </message>
    <message>
        <source>AND gate</source>
        <translation>Елемент І (AND)</translation>
    </message>
    <message>
        <source>OR gate</source>
        <translation>Елемент АБО</translation>
    </message>
    <message>
        <source>NAND gate</source>
        <translation>Елемент НЕ-І</translation>
    </message>
    <message>
        <source>NOR gate</source>
        <translation>Елемент НЕ-АБО</translation>
    </message>
    <message>
        <source>XOR gate</source>
        <translation>Елемент XOR</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Ваші дані</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Рядків: %1</translation>
    </message>
    <message>
        <source>price</source>
        <translation>ціна</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>довідкова</translation>
    </message>
    <message>
        <source>Listing price, thousand UAH</source>
        <translation>Ціна оголошення, тис. грн</translation>
    </message>
    <message>
        <source>Reference price, thousand UAH</source>
        <translation>Довідкова ціна, тис. грн</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>Вхід %1</translation>
    </message>
    <message>
        <source>bait</source>
        <translation>приманка</translation>
    </message>
    <message>
        <source>honest</source>
        <translation>чесне</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>вихід %1</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>додатний</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>від’ємний</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>клас %1</translation>
    </message>
    <message>
        <source>new</source>
        <translation>новий</translation>
    </message>
    <message>
        <source>very good</source>
        <translation>дуже добрий</translation>
    </message>
    <message>
        <source>good</source>
        <translation>добрий</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>задовільний</translation>
    </message>
    <message>
        <source>a collector&apos;s item</source>
        <translation>колекційний</translation>
    </message>
    <message>
        <source>a typo: one zero too many</source>
        <translation>описка: зайвий нуль</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Рядок %1</translation>
    </message>
    <message>
        <source>%1, %2 GB, %3, condition: %4</source>
        <translation>%1, %2 ГБ, %3, стан: %4</translation>
    </message>
    <message>
        <source>Price %1 UAH, reference %2 UAH</source>
        <translation>Ціна %1 грн, довідкова %2 грн</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, змінено</translation>
    </message>
    <message>
        <source>Cheaper listings</source>
        <translation>Дешевші оголошення</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Без змін</translation>
    </message>
    <message>
        <source>Standardised</source>
        <translation>Стандартизовані</translation>
    </message>
    <message>
        <source>Log ratio and its square</source>
        <translation>Логарифм відношення та його квадрат</translation>
    </message>
    <message>
        <source>Sum and product</source>
        <translation>Сума й добуток</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Квадрати</translation>
    </message>
    <message>
        <source>%1, standardised</source>
        <translation>%1, стандартизовано</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>сума</translation>
    </message>
    <message>
        <source>product</source>
        <translation>добуток</translation>
    </message>
    <message>
        <source>E or F: ink in 2 halves</source>
        <translation>E чи F: чорнило у 2 половинах</translation>
    </message>
    <message>
        <source>E or F: ink in 4 quarters</source>
        <translation>E чи F: чорнило в 4 чвертях</translation>
    </message>
    <message>
        <source>E or F: 400 pixels</source>
        <translation>E чи F: 400 пікселів</translation>
    </message>
    <message>
        <source>features: %1</source>
        <translation>ознак: %1</translation>
    </message>
    <message>
        <source>ink above</source>
        <translation>чорнило вгорі</translation>
    </message>
    <message>
        <source>ink below</source>
        <translation>чорнило внизу</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>вгорі ліворуч</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>вгорі праворуч</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>внизу ліворуч</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>внизу праворуч</translation>
    </message>
    <message>
        <source>other</source>
        <translation>інше</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>The learning rate must be a finite number above 0.</source>
        <translation>Крок η має бути скінченним числом, більшим за 0.</translation>
    </message>
    <message>
        <source>The weights and the bias must be finite numbers.</source>
        <translation>Ваги й зсув мають бути скінченними числами.</translation>
    </message>
    <message>
        <source>Give one weight for each feature: this data has %1.</source>
        <translation>Задайте по одній вазі на ознаку. Ознак у цих даних: %1.</translation>
    </message>
    <message>
        <source>The epoch limit must be from 1 to %1.</source>
        <translation>Ліміт епох має бути від 1 до %1.</translation>
    </message>
    <message>
        <source>The network cannot have that number of hidden neurons.</source>
        <translation>Мережа не може мати таку кількість прихованих нейронів.</translation>
    </message>
    <message>
        <source>The regularisation C must be a finite number above 0.</source>
        <translation>Параметр регуляризації C має бути скінченним числом, більшим за 0.</translation>
    </message>
    <message>
        <source>These numbers have too many digits for exact arithmetic. Round the data, the start and the learning rate, or use float arithmetic.</source>
        <translation>У цих числах забагато цифр для точної арифметики. Округліть дані, початкові ваги й крок η або оберіть арифметику float.</translation>
    </message>
    <message>
        <source>The numbers overflow. Use a smaller learning rate or start, or scale the data down.</source>
        <translation>Числа переповнюються. Зменште крок η чи початкові ваги або масштаб даних.</translation>
    </message>
    <message>
        <source>There are no rows to learn from. Add some.</source>
        <translation>Немає рядків для навчання. Додайте їх.</translation>
    </message>
    <message>
        <source>All rows are of one class. Add a row of the other class.</source>
        <translation>Усі рядки одного класу. Додайте рядок іншого класу.</translation>
    </message>
    <message>
        <source>This needs exactly two features, and the data has %1. Choose two (--feature).</source>
        <translation>Тут потрібні рівно дві ознаки, а в даних їх %1. Оберіть дві (--feature).</translation>
    </message>
    <message>
        <source>There is not enough memory. Use less data.</source>
        <translation>Бракує пам’яті. Візьміть менше даних.</translation>
    </message>
    <message>
        <source>A feature’s value must be a finite number.</source>
        <translation>Значення ознаки має бути скінченним числом.</translation>
    </message>
    <message>
        <source>The setting %1 is out of range. Choose one from %2 to %3.</source>
        <translation>Значення %1 поза межами. Оберіть від %2 до %3.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Не вдається прочитати %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Не вдається записати %1: %2.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB. Keep fewer rows or columns.</source>
        <translation>Файл більший за ліміт у %1 МБ. Залиште менше рядків або стовпців.</translation>
    </message>
    <message>
        <source>This is a workbook or an archive, not a text table. Copy the cells and paste them into the window, or save the sheet as CSV.</source>
        <translation>Це книга або архів, а не текстова таблиця. Скопіюйте клітинки та вставте їх у вікно або збережіть аркуш як CSV.</translation>
    </message>
    <message>
        <source>There is no encoding called %1. Common ones are windows-1251, windows-1252, GBK and UTF-16LE.</source>
        <translation>Кодування %1 не існує. Поширені: windows-1251, windows-1252, GBK і UTF-16LE.</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2 text. Choose the file’s encoding (--encoding), such as windows-1251, windows-1252, GBK or UTF-16LE, or save it as CSV UTF-8.</source>
        <translation>Рядок %1 не є коректним текстом у %2. Оберіть кодування файлу (--encoding), як-от windows-1251, windows-1252, GBK чи UTF-16LE, або збережіть його як CSV UTF-8.</translation>
    </message>
    <message>
        <source>The data has more than the limit of %1 rows. Keep fewer.</source>
        <translation>У даних більше рядків, ніж дозволено (%1). Залиште менше.</translation>
    </message>
    <message>
        <source>Line %1 has more than the limit of %2 columns. Keep fewer.</source>
        <translation>У рядку %1 більше стовпців, ніж дозволено (%2). Залиште менше.</translation>
    </message>
    <message>
        <source>A quotation mark on line %1 is never closed. Close it or remove it.</source>
        <translation>Лапки в рядку %1 не закрито. Закрийте або вилучіть їх.</translation>
    </message>
    <message>
        <source>No table was found. A table has rows of numbers with a label each, separated by commas, semicolons, tabs or spaces.</source>
        <translation>Таблиці не знайдено. Таблиця — це рядки чисел, кожен із міткою, розділені комами, крапками з комою, табуляціями або пробілами.</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the table has columns. Remove the extra cells, or put quotation marks round a value that holds the separator, such as &quot;1,5&quot;.</source>
        <translation>У рядку %1 більше клітинок, ніж стовпців у таблиці. Вилучіть зайві або візьміть у лапки значення з роздільником, як-от &quot;1,5&quot;.</translation>
    </message>
    <message>
        <source>%2 on line %1 is ambiguous: its mark may set off decimals or thousands. Choose the decimal mark (--decimal point or --decimal comma).</source>
        <translation>%2 у рядку %1 неоднозначне: знак може відділяти дробову частину або тисячі. Оберіть десятковий знак (--decimal point або --decimal comma).</translation>
    </message>
    <message>
        <source>There is no column %1. The columns are %2.</source>
        <translation>Стовпця %1 немає. Є стовпці %2.</translation>
    </message>
    <message>
        <source>More than one column is called %1. Choose it by its number, counted from 1.</source>
        <translation>Назву %1 мають кілька стовпців. Оберіть стовпець за номером, рахуючи від 1.</translation>
    </message>
    <message>
        <source>Column %1 cannot be both a feature and the label. Choose another label (--label) or feature (--feature).</source>
        <translation>Стовпець %1 не може бути і ознакою, і міткою. Оберіть іншу мітку (--label) або ознаку (--feature).</translation>
    </message>
    <message>
        <source>The table has no column of numbers beside the label. Add one, or choose another label (--label).</source>
        <translation>У таблиці немає числового стовпця, крім мітки. Додайте його або оберіть іншу мітку (--label).</translation>
    </message>
    <message>
        <source>No usable row has the label %1. The classes are %2.</source>
        <translation>Жоден придатний рядок не має мітки %1. Є класи %2.</translation>
    </message>
    <message>
        <source>%1 cannot be both the positive and the negative class. Choose two classes.</source>
        <translation>%1 не може бути і додатним, і від’ємним класом. Оберіть два класи.</translation>
    </message>
    <message>
        <source>Column %1 has only one class, %2. Add rows of a second class, or choose another label (--label).</source>
        <translation>У стовпці %1 лише один клас, %2. Додайте рядки другого класу або оберіть іншу мітку (--label).</translation>
    </message>
    <message>
        <source>Line %1 has the stray label %2, where other rows have %3 or %4. Correct it, or choose both classes (--positive and --negative) to leave it out.</source>
        <translation>У рядку %1 стороння мітка %2, тоді як інші рядки мають %3 або %4. Виправте її або оберіть обидва класи (--positive і --negative), щоб її пропустити.</translation>
    </message>
    <message>
        <source>Column %2 has more than two classes: %4. The rarest, %3, is first on line %1. Choose the classes (--positive, --negative) or another label (--label).</source>
        <translation>У стовпці %2 більше двох класів: %4. Найрідший, %3, уперше трапляється в рядку %1. Оберіть класи (--positive, --negative) або іншу мітку (--label).</translation>
    </message>
    <message>
        <source>Column %1 has too many different values to be a label. Choose the column that holds the classes (--label).</source>
        <translation>У стовпці %1 забагато різних значень для мітки. Оберіть стовпець із класами (--label).</translation>
    </message>
    <message>
        <source>This file is not a Perceptron Lab lesson, or it is damaged or cut short.</source>
        <translation>Цей файл не є уроком Perceptron Lab, або його пошкоджено чи обрізано.</translation>
    </message>
    <message>
        <source>This lesson has format version %1, and needs a newer Perceptron Lab.</source>
        <translation>Цей урок має версію формату %1 і потребує новішої Perceptron Lab.</translation>
    </message>
    <message>
        <source>This lesson is damaged: %1 is missing or has an impossible value.</source>
        <translation>Урок пошкоджено: поле %1 відсутнє або має неможливе значення.</translation>
    </message>
    <message>
        <source>Every row has a missing or unreadable value: on line %1, column %2 holds %3. Choose other columns (--feature, --label).</source>
        <translation>У кожному рядку є пропущене або нечитабельне значення: у рядку %1 стовпець %2 містить %3. Оберіть інші стовпці (--feature, --label).</translation>
    </message>
    <message>
        <source>The numbers are so small that every w·x would round to 0. Scale the data up, or use a larger learning rate.</source>
        <translation>Числа такі малі, що кожен w·x округлився б до 0. Збільште масштаб даних або крок η.</translation>
    </message>
    <message>
        <source>This run has %1 steps, and a file of its steps may have at most %2. Use fewer epochs or rows.</source>
        <translation>Кроків у цьому запуску: %1, а у файлі кроків їх може бути щонайбільше %2. Візьміть менше епох або рядків.</translation>
    </message>
    <message>
        <source>This lesson is damaged or cut short: its JSON breaks off at or just before line %1. Look there for a missing or extra comma, quotation mark or bracket.</source>
        <translation>Урок пошкоджено або обрізано: його JSON обривається в рядку %1 або одразу перед ним. Пошукайте там пропущену чи зайву кому, лапку або дужку.</translation>
    </message>
    <message>
        <source>The margin must be a finite number, 0 or more.</source>
        <translation>Запас має бути скінченним числом, не меншим за 0.</translation>
    </message>
    <message>
        <source>Unpacked, the table is larger than the limit of %1 MB. Keep fewer rows or columns.</source>
        <translation>Розпакована таблиця перевищує ліміт %1 МБ. Залиште менше рядків або стовпців.</translation>
    </message>
    <message>
        <source>This workbook or archive is damaged or cut short. Save it again, or save the sheet as CSV.</source>
        <translation>Ця книга або архів пошкоджені чи обрізані. Збережіть їх знову або збережіть аркуш як CSV.</translation>
    </message>
    <message>
        <source>There is no sheet %1: this file is not a workbook.</source>
        <translation>Аркуша %1 немає: цей файл не є книгою.</translation>
    </message>
    <message>
        <source>There is no sheet %1. The sheets are %2.</source>
        <translation>Аркуша %1 немає. Є аркуші: %2.</translation>
    </message>
    <message>
        <source>Row %1 has a formula whose result was not saved. Open the workbook in a spreadsheet program, and save it again.</source>
        <translation>У рядку %1 є формула без збереженого результату. Відкрийте книгу в табличному редакторі та збережіть її знову.</translation>
    </message>
    <message>
        <source>This file is compressed or packed (%1). Unpack it, and open the table inside.</source>
        <translation>Цей файл стиснутий або запакований (%1). Розпакуйте його та відкрийте таблицю з нього.</translation>
    </message>
    <message>
        <source>This is a binary file, not a text table. Save the data as CSV.</source>
        <translation>Це двійковий файл, а не текстова таблиця. Збережіть дані як CSV.</translation>
    </message>
    <message>
        <source>This is a binary file (%1), not a text table. Save the data as CSV.</source>
        <translation>Це двійковий файл (%1), а не текстова таблиця. Збережіть дані як CSV.</translation>
    </message>
    <message>
        <source>Line %1 cannot be read. Write it in a form such as %2.</source>
        <translation>Рядок %1 не вдається прочитати. Запишіть його у вигляді, як-от %2.</translation>
    </message>
    <message>
        <source>The list on line %1 does not have one entry for each row. Keep only the rows and their labels.</source>
        <translation>Список у рядку %1 не має по одному значенню на кожен рядок даних. Залиште тільки дані та їхні мітки.</translation>
    </message>
    <message>
        <source>Line %1 has “...” in place of some of the data. Print all of it, or save it as CSV.</source>
        <translation>У рядку %1 частину даних замінено на «...». Виведіть їх повністю або збережіть як CSV.</translation>
    </message>
    <message>
        <source>A second table starts on line %1. Keep one table.</source>
        <translation>У рядку %1 починається друга таблиця. Залиште одну.</translation>
    </message>
    <message>
        <source>%2 on line %1 may be a point or a single number. Give each coordinate a column of its own, or choose the decimal mark (--decimal comma).</source>
        <translation>%2 у рядку %1 може бути точкою або одним числом. Дайте кожній координаті свій стовпець або виберіть десятковий знак (--decimal comma).</translation>
    </message>
    <message>
        <source>The last column, %1, does not have two classes. The label is probably %2: choose it (--label).</source>
        <translation>В останньому стовпці, %1, не два класи. Мітка, ймовірно, у стовпці %2: виберіть його (--label).</translation>
    </message>
    <message>
        <source>The share of rows to hold back must be above 0 and below 1.</source>
        <translation>Частка відкладених рядків має бути більшою за 0 і меншою за 1.</translation>
    </message>
    <message>
        <source>The test rows must have the same features as the training rows. They have %1, not %2.</source>
        <translation>Тестові рядки повинні мати ті самі ознаки, що й навчальні. У них ознак %1, а не %2.</translation>
    </message>
    <message>
        <source>Choose two different letters from A to Z.</source>
        <translation>Виберіть дві різні літери від A до Z.</translation>
    </message>
    <message>
        <source>The training rows have a column %1, and the test rows have only %2. Give the columns the same names in both.</source>
        <translation>Навчальні рядки мають стовпець %1, а тестові — лише %2. Дайте стовпцям однакові назви в обох.</translation>
    </message>
    <message>
        <source>The training rows have the classes %1 and %2, and the test rows have %3. Give the classes the same names in both.</source>
        <translation>Навчальні рядки мають класи %1 і %2, а тестові — %3. Дайте класам однакові назви в обох.</translation>
    </message>
    <message>
        <source>The units of column %1 differ: %2 in the training rows, and %3 in the test rows. Nothing is converted, so use one unit in both.</source>
        <translation>Одиниці стовпця %1 різні: %2 у навчальних рядках і %3 у тестових. Нічого не перераховується, тож уживайте одну одиницю в обох.</translation>
    </message>
    <message>
        <source>This workbook is packed as Zip64, which cannot be read. Save it again in a spreadsheet program, or save the sheet as CSV.</source>
        <translation>Цю книгу запаковано як Zip64, а його прочитати неможливо. Збережіть її знову в табличному редакторі або збережіть аркуш як CSV.</translation>
    </message>
    <message>
        <source>This is JSON, not a table. Save the data as CSV.</source>
        <translation>Це JSON, а не таблиця. Збережіть дані як CSV.</translation>
    </message>
    <message>
        <source>Line %1 has a calculation, or a mark that changes the data. Nothing is run as code, so give only the plain values.</source>
        <translation>У рядку %1 є обчислення або знак, що змінює дані. Код не виконується, тож подайте лише самі значення.</translation>
    </message>
    <message>
        <source>The label may be column %1 or column %2. Choose it (--label).</source>
        <translation>Міткою може бути стовпець %1 або стовпець %2. Оберіть її (--label).</translation>
    </message>
    <message>
        <source>Columns %1 to %2 are one label: each row has a 1 in just one of them. Choose the one that stands against the rest (--label).</source>
        <translation>Стовпці від %1 до %2 — це одна мітка: кожен рядок має 1 лише в одному з них. Оберіть той, що стоїть проти решти (--label).</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Rows</source>
        <translation>Рядки</translation>
    </message>
    <message>
        <source>Rows of class +1</source>
        <translation>Рядки класу +1</translation>
    </message>
    <message>
        <source>The learning rate</source>
        <translation>Крок η</translation>
    </message>
    <message>
        <source>Epochs of the whole run</source>
        <translation>Епох за все навчання</translation>
    </message>
    <message>
        <source>Corrections of the whole run</source>
        <translation>Виправлень за все навчання</translation>
    </message>
    <message>
        <source>The fewest corrections in one epoch</source>
        <translation>Найменше виправлень за епоху</translation>
    </message>
    <message>
        <source>Wrong rows at the end</source>
        <translation>Помилок наприкінці</translation>
    </message>
    <message>
        <source>Wrong rows now</source>
        <translation>Помилок зараз</translation>
    </message>
    <message>
        <source>The weights and bias now</source>
        <translation>Поточні ваги й зсув</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>Тестові рядки</translation>
    </message>
    <message>
        <source>Wrong test rows at the end</source>
        <translation>Помилок на тестових рядках наприкінці</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” is a pipe or a device, not a file. Nothing was saved.</source>
        <translation>«%1» — це канал або пристрій, а не файл. Нічого не збережено.</translation>
    </message>
    <message>
        <source>“%1” is a table that you opened. Replacing it loses all that it holds now.</source>
        <translation>«%1» — це таблиця, яку ви відкрили. Якщо замінити її, увесь її вміст буде втрачено.</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>«%1» уже існує.</translation>
    </message>
    <message>
        <source>Choose another name…</source>
        <translation>Вибрати іншу назву…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Замінити</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
</context>
<context>
    <name>Formulas</name>
    <message>
        <source>Rows wrong: %1</source>
        <translation>Помилок: %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Рядок %1</translation>
    </message>
    <message>
        <source>, so %1:</source>
        <translation>, тож %1:</translation>
    </message>
    <message>
        <source>(fixed)</source>
        <translation>(сталий)</translation>
    </message>
    <message>
        <source>and likewise for %1 more weights</source>
        <translation>і так само для решти ваг (%1)</translation>
    </message>
    <message>
        <source>from %1 more features</source>
        <translation>від решти ознак (%1)</translation>
    </message>
    <message>
        <source>Rows that its answer gets wrong: %1</source>
        <translation>Хибних рядків у його відповіді: %1</translation>
    </message>
</context>
<context>
    <name>GateWords</name>
    <message>
        <source>change of the truth table</source>
        <translation>зміна таблиці істинності</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>І (AND)</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>АБО</translation>
    </message>
    <message>
        <source>NAND</source>
        <translation>НЕ-І</translation>
    </message>
    <message>
        <source>NOR</source>
        <translation>НЕ-АБО</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>XNOR</source>
        <translation>XNOR</translation>
    </message>
    <message>
        <source>Rows right: %1 of 4</source>
        <translation>Правильних рядків: %1 з 4</translation>
    </message>
    <message>
        <source>One neuron gets at most %1 of 4 here.</source>
        <translation>Один нейрон дає тут щонайбільше %1 з 4.</translation>
    </message>
    <message>
        <source>A line with both ▲ on one side has their whole diagonal on that side, and the same goes for ●. But the diagonals cross, and no point is on both sides.</source>
        <translation>Якщо обидва ▲ по один бік межі, там і вся їхня діагональ. Так само з ●. Але діагоналі перетинаються, а точка не буває з обох боків.</translation>
    </message>
    <message>
        <source>The line has every ▲ on the side where the neuron fires, and every ● on the other. A weight says how much its input matters; the threshold says how much it takes to fire.</source>
        <translation>Усі ▲ з того боку, де нейрон спрацьовує, усі ● з іншого. Вага показує, наскільки важливий вхід, а поріг — скільки треба, щоб спрацювати.</translation>
    </message>
    <message>
        <source>One neuron can get all four. Drag the numbers or the line until the table has no ✗, or choose “Learn it”.</source>
        <translation>Один нейрон може дати всі чотири. Тягніть числа або межу, доки не зникнуть ✗, чи оберіть «Навчити».</translation>
    </message>
    <message>
        <source>One neuron can learn %1 of the %2 truth tables</source>
        <translation>Нейрон може вивчити %1 з %2 таблиць</translation>
    </message>
    <message>
        <source>It cannot learn: %1</source>
        <translation>Не може: %1</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Next control, press it</source>
        <translation>Наступний елемент, натиснути</translation>
    </message>
    <message>
        <source>Move the chosen slider</source>
        <translation>Рухати вибраний повзунок</translation>
    </message>
    <message>
        <source>On the Data page</source>
        <translation>На сторінці «Дані»</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавіші</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>About Perceptron Lab</source>
        <translation>Про Perceptron Lab</translation>
    </message>
    <message>
        <source>Shows how a perceptron learns, one correction at a time.</source>
        <translation>Показує, як навчається перцептрон, виправлення за виправленням.</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later.</source>
        <translation>Вільна програма за ліцензією GNU GPL версії 3 або новішої.</translation>
    </message>
    <message>
        <source>Made with Qt %1.</source>
        <translation>Створено з Qt %1.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <translation>Пробіл</translation>
    </message>
</context>
<context>
    <name>LearnerWords</name>
    <message>
        <source>Rosenblatt</source>
        <translation>Розенблат</translation>
    </message>
    <message>
        <source>and moves the line when it is wrong, or right by no more than %1:</source>
        <translation>і рухає межу, коли помиляється або має запас не більший за %1:</translation>
    </message>
    <message>
        <source>and moves the line when it is wrong:</source>
        <translation>і рухає межу, коли помиляється:</translation>
    </message>
    <message>
        <source>was wrong</source>
        <translation>була помилка</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>помилка</translation>
    </message>
    <message>
        <source>right</source>
        <translation>правильно</translation>
    </message>
    <message>
        <source>too close</source>
        <translation>заблизько</translation>
    </message>
    <message>
        <source>on the line</source>
        <translation>на межі</translation>
    </message>
    <message>
        <source>No correction: the line stays.</source>
        <translation>Без виправлення: межа лишається.</translation>
    </message>
    <message>
        <source>The answer was right, but within the margin of %1.</source>
        <translation>Відповідь правильна, але в межах запасу %1.</translation>
    </message>
    <message>
        <source>So o counts as wrong.</source>
        <translation>Тому o вважається помилкою.</translation>
    </message>
    <message>
        <source>This correction cannot move its own row.</source>
        <translation>Це виправлення не змінює z свого рядка.</translation>
    </message>
    <message>
        <source>Nearer to the right side, but still wrong.</source>
        <translation>Ближче до потрібного боку, але ще помилка.</translation>
    </message>
    <message>
        <source>Now it is on the right side.</source>
        <translation>Тепер він із потрібного боку.</translation>
    </message>
    <message>
        <source>%1 of this row: %2 → %3</source>
        <translation>%1 цього рядка: %2 → %3</translation>
    </message>
    <message>
        <source>Before it</source>
        <translation>До неї</translation>
    </message>
    <message>
        <source>After it</source>
        <translation>Після неї</translation>
    </message>
    <message>
        <source>Corrections in this epoch:</source>
        <translation>Виправлень у цій епосі:</translation>
    </message>
    <message>
        <source>The thin lines are those that the rule tried in this epoch. The thick one is where the epoch left it.</source>
        <translation>Тонкі лінії — межі, які правило випробувало в цій епосі. Товста — межа в кінці епохи.</translation>
    </message>
    <message>
        <source>The rule sees only this row.</source>
        <translation>Правило бачить лише цей рядок.</translation>
    </message>
    <message>
        <source>was on the line</source>
        <translation>був на межі</translation>
    </message>
    <message>
        <source>A row with z = 0 is always corrected.</source>
        <translation>Рядок із z = 0 завжди виправляють.</translation>
    </message>
    <message>
        <source>Now its z is exactly 0.</source>
        <translation>Тепер його z дорівнює рівно 0.</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>нічия</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A weight says how much an input matters. The step fires if the sum passes the threshold.</source>
        <translation>Вага показує, наскільки важливий вхід. Сходинка спрацьовує, коли сума більша за поріг.</translation>
    </message>
    <message>
        <source>A lower threshold turns AND into OR</source>
        <translation>Нижчий поріг перетворює І (AND) на АБО</translation>
    </message>
    <message>
        <source>The weights are the same, and now one input is enough.</source>
        <translation>Ваги ті самі, але тепер досить одного входу.</translation>
    </message>
    <message>
        <source>Turn every sign over, and AND becomes NAND</source>
        <translation>Зміна знаків перетворює І (AND) на НЕ-І</translation>
    </message>
    <message>
        <source>The line stays where it was. Its two sides change places.</source>
        <translation>Межа лишається на місці, а її боки міняються.</translation>
    </message>
    <message>
        <source>NOR is OR turned over</source>
        <translation>НЕ-АБО — це заперечення АБО</translation>
    </message>
    <message>
        <source>It fires only when both inputs are silent.</source>
        <translation>Спрацьовує, лише коли обидва входи мовчать.</translation>
    </message>
    <message>
        <source>The threshold moves across and becomes a bias</source>
        <translation>Поріг переходить ліворуч і стає зсувом</translation>
    </message>
    <message>
        <source>Nobody has to set the weights by hand</source>
        <translation>Ваги не обов’язково добирати вручну</translation>
    </message>
    <message>
        <source>Epoch by epoch, it learns AND</source>
        <translation>Епоха за епохою нейрон вивчає І (AND)</translation>
    </message>
    <message>
        <source>A random start finds another line</source>
        <translation>Випадковий старт дає іншу межу</translation>
    </message>
    <message>
        <source>The two diagonals cross, so no line can keep them apart.</source>
        <translation>Дві діагоналі перетинаються, тож пряма їх не розділить.</translation>
    </message>
    <message>
        <source>Training on XOR goes round in a circle</source>
        <translation>Навчання на XOR ходить по колу</translation>
    </message>
    <message>
        <source>Two hidden neurons cut out a strip, and an AND gate fires inside it.</source>
        <translation>Два приховані нейрони вирізають смугу, а елемент І (AND) спрацьовує в ній.</translation>
    </message>
    <message>
        <source>The hidden layer moves the points</source>
        <translation>Прихований шар переносить точки</translation>
    </message>
    <message>
        <source>In the space of h₁ and h₂, one line is enough.</source>
        <translation>У просторі h₁ і h₂ досить однієї прямої.</translation>
    </message>
    <message>
        <source>A network can learn its hidden lines</source>
        <translation>Мережа може сама вивчити приховані межі</translation>
    </message>
    <message>
        <source>From a raw table to two numbers</source>
        <translation>Від початкової таблиці до двох чисел</translation>
    </message>
    <message>
        <source>Four steps by hand</source>
        <translation>Чотири кроки вручну</translation>
    </message>
    <message>
        <source>One pass over the rows is an epoch</source>
        <translation>Один прохід по рядках — це епоха</translation>
    </message>
    <message>
        <source>Now add the listings that are too dear</source>
        <translation>Тепер додамо задорогі оголошення</translation>
    </message>
    <message>
        <source>One curve reaches zero, the other never will</source>
        <translation>Одна крива сягає нуля, друга — ніколи</translation>
    </message>
    <message>
        <source>More epochs cannot help</source>
        <translation>Більше епох не допоможе</translation>
    </message>
    <message>
        <source>Logistic regression gives a probability</source>
        <translation>Логістична регресія дає ймовірність</translation>
    </message>
    <message>
        <source>One way out: better features</source>
        <translation>Перший спосіб: кращі ознаки</translation>
    </message>
    <message>
        <source>XOR is the same trouble in four points</source>
        <translation>XOR — та сама біда на чотирьох точках</translation>
    </message>
    <message>
        <source>The other way out: more neurons</source>
        <translation>Другий спосіб: більше нейронів</translation>
    </message>
    <message>
        <source>Two neurons draw two lines, and a third combines their answers.</source>
        <translation>Два нейрони проводять дві межі, а третій поєднує їхні відповіді.</translation>
    </message>
    <message>
        <source>Two lines catch both kinds of bait</source>
        <translation>Дві межі ловлять обидва види приманок</translation>
    </message>
    <message>
        <source>A perceptron weighs its inputs</source>
        <translation>Перцептрон зважує свої входи</translation>
    </message>
    <message>
        <source>With b = −θ, the answer is y = sign(w·x + b). The bias is how easily it fires.</source>
        <translation>Якщо b = −θ, відповідь — це y = sign(w·x + b). Зсув показує, наскільки легко нейрон спрацьовує.</translation>
    </message>
    <message>
        <source>It corrects a row whenever y·z ≤ 0.</source>
        <translation>Він виправляє щоразу, коли y·z ≤ 0.</translation>
    </message>
    <message>
        <source>It stops after an epoch with no correction.</source>
        <translation>Він зупиняється після епохи без виправлень.</translation>
    </message>
    <message>
        <source>Many lines make an AND gate.</source>
        <translation>Елемент І (AND) дають багато різних меж.</translation>
    </message>
    <message>
        <source>A single-layer perceptron cannot make XOR</source>
        <translation>Одношаровий перцептрон не може обчислити XOR</translation>
    </message>
    <message>
        <source>A multilayer perceptron can: XOR is NAND and OR at once</source>
        <translation>Багатошаровий може: XOR — це водночас НЕ-І та АБО</translation>
    </message>
    <message>
        <source>With a smooth activation, every weight can move downhill.</source>
        <translation>З гладкою активацією кожну вагу можна зсунути туди, де втрати менші.</translation>
    </message>
    <message>
        <source>The same network learns a ring</source>
        <translation>Та сама мережа вивчає кільце</translation>
    </message>
    <message>
        <source>Which of these adverts are scams?</source>
        <translation>Які з цих оголошень шахрайські?</translation>
    </message>
    <message>
        <source>The price asked, and what such a phone should cost.</source>
        <translation>Ціна в оголошенні й те, скільки такий телефон має коштувати.</translation>
    </message>
    <message>
        <source>A perceptron is a line that learns</source>
        <translation>Перцептрон — це межа, яка навчається</translation>
    </message>
    <message>
        <source>Correct only if the sign of z differs from y.</source>
        <translation>Виправляємо, лише якщо знак z не збігається з y.</translation>
    </message>
    <message>
        <source>Right on {rows} rows, wrong on new ones</source>
        <translation>На {rows} рядках без помилок, на нових — із помилками</translation>
    </message>
    <message>
        <source>The hollow rows are listings that it never saw.</source>
        <translation>Порожні позначки — оголошення, яких він не бачив.</translation>
    </message>
    <message>
        <source>A correction helps its own row</source>
        <translation>Виправлення допомагає своєму рядку</translation>
    </message>
    <message>
        <source>An epoch leaves a fan of lines, and the fan closes</source>
        <translation>Епоха лишає віяло меж, і воно згортається</translation>
    </message>
    <message>
        <source>The thin lines are those that it tried.</source>
        <translation>Тонкі прямі — це межі, які він спробував.</translation>
    </message>
    <message>
        <source>More training rows mend it</source>
        <translation>Більше навчальних рядків — менше помилок</translation>
    </message>
    <message>
        <source>{test_rows} listings were held back to test on.</source>
        <translation>Для перевірки відкладено оголошень: {test_rows}.</translation>
    </message>
    <message>
        <source>Ask it about one listing</source>
        <translation>Запитаймо про одне оголошення</translation>
    </message>
    <message>
        <source>Why a line exists</source>
        <translation>Чому межа існує</translation>
    </message>
    <message>
        <source>Every bait costs less than half of its reference price, and every honest phone costs more.</source>
        <translation>Кожна приманка дешевша за половину довідкової ціни, а кожен чесний телефон дорожчий.</translation>
    </message>
    <message>
        <source>So it had to stop</source>
        <translation>Тому він мусив зупинитися</translation>
    </message>
    <message>
        <source>Among all {rows} listings, baits lie on both sides of the honest ones.</source>
        <translation>Серед усіх {rows} оголошень приманки лежать по обидва боки від чесних.</translation>
    </message>
    <message>
        <source>One fan closes, the other never does</source>
        <translation>Одне віяло згортається, друге — ніколи</translation>
    </message>
    <message>
        <source>The same rule from the same start, epoch by epoch.</source>
        <translation>Те саме правило з того самого початку, епоха за епохою.</translation>
    </message>
    <message>
        <source>No line splits even these few rows.</source>
        <translation>Жодна пряма не розділить навіть ці кілька рядків.</translation>
    </message>
    <message>
        <source>One straight line in the new features becomes two lines on the old plane.</source>
        <translation>Одна пряма в нових ознаках стає двома прямими на початковій площині.</translation>
    </message>
    <message>
        <source>One class lies on both sides of the other.</source>
        <translation>Один клас лежить по обидва боки від іншого.</translation>
    </message>
    <message>
        <source>The rows left over are collector&apos;s items and typos.</source>
        <translation>Помилки, що лишилися, — це колекційні телефони й одруки.</translation>
    </message>
    <message>
        <source>Can a perceptron tell E from F?</source>
        <translation>Чи відрізнить перцептрон E від F?</translation>
    </message>
    <message>
        <source>{rows} pictures of 20 × 20 pixels, and no two alike.</source>
        <translation>{rows} зображень 20 × 20 пікселів, і всі різні.</translation>
    </message>
    <message>
        <source>First try: two numbers for each picture</source>
        <translation>Перша спроба: два числа на зображення</translation>
    </message>
    <message>
        <source>The ink in its upper half, and the ink in its lower half.</source>
        <translation>Чорнило у верхній половині й чорнило в нижній.</translation>
    </message>
    <message>
        <source>The classes overlap, so no line separates them.</source>
        <translation>Класи перекриваються, тож пряма їх не розділить.</translation>
    </message>
    <message>
        <source>Four features: the ink in each quarter</source>
        <translation>Чотири ознаки: чорнило в кожній чверті</translation>
    </message>
    <message>
        <source>There is no plane now, so each row stands at its z.</source>
        <translation>Площини вже немає, тож кожен рядок стоїть на своєму z.</translation>
    </message>
    <message>
        <source>Four are better, but not enough</source>
        <translation>Чотири краще, але замало</translation>
    </message>
    <message>
        <source>Some rows stay on the wrong side of zero.</source>
        <translation>Деякі рядки лишаються не з того боку від нуля.</translation>
    </message>
    <message>
        <source>Now every pixel is a feature</source>
        <translation>Тепер кожен піксель — ознака</translation>
    </message>
    <message>
        <source>Rosenblatt’s machine looked through 400 photocells. Each has a weight, so the weights are a picture too.</source>
        <translation>Машина Розенблатта дивилася крізь 400 фотоелементів. Кожен має вагу, тож ваги — теж зображення.</translation>
    </message>
    <message>
        <source>A correction adds a picture, or takes one away</source>
        <translation>Виправлення додає зображення або віднімає його</translation>
    </message>
    <message>
        <source>It adds a missed E, and subtracts a missed F.</source>
        <translation>Нерозпізнану E він додає, нерозпізнану F — віднімає.</translation>
    </message>
    <message>
        <source>The same rule, epoch by epoch</source>
        <translation>Те саме правило, епоха за епохою</translation>
    </message>
    <message>
        <source>The rows draw apart, and the corrections die out.</source>
        <translation>Рядки розходяться, а виправлення згасають.</translation>
    </message>
    <message>
        <source>The weights show what it has learned</source>
        <translation>Ваги показують, чого він навчився</translation>
    </message>
    <message>
        <source>Ink along the bottom counts towards E: that is the bar that an F lacks.</source>
        <translation>Чорнило внизу свідчить за E: саме цієї риски бракує літері F.</translation>
    </message>
    <message>
        <source>Does it read pictures that it never saw?</source>
        <translation>Чи прочитає він зображення, яких не бачив?</translation>
    </message>
    <message>
        <source>Half of the pictures were held back to test on.</source>
        <translation>Половину зображень відкладено для перевірки.</translation>
    </message>
    <message>
        <source>Draw a letter, and watch z</source>
        <translation>Намалюйте літеру й стежте за z</translation>
    </message>
    <message>
        <source>Each listing becomes a point: the price asked, and what such a phone should cost.</source>
        <translation>Кожне оголошення стає точкою: скільки просять і скільки такий телефон має коштувати.</translation>
    </message>
    <message>
        <source>A bait is too cheap to be true</source>
        <translation>Приманку видає підозріло низька ціна</translation>
    </message>
    <message>
        <source>First only the {rows} listings priced up to their reference. {positives} of them are baits.</source>
        <translation>Спершу лише оголошення, не дорожчі за довідкову ціну: їх {rows}, приманок — {positives}.</translation>
    </message>
    <message>
        <source>A neuron is a line that learns</source>
        <translation>Нейрон — це пряма, що навчається</translation>
    </message>
    <message>
        <source>Four listings and no knowledge: the weights start at zero.</source>
        <translation>Чотири оголошення й жодних знань: ваги починаються з нуля.</translation>
    </message>
    <message>
        <source>Work out z, compare its sign with y, and correct only if they differ.</source>
        <translation>Обчисліть z, порівняйте його знак з y і виправляйте, лише якщо вони різні.</translation>
    </message>
    <message>
        <source>Training stops after an epoch that needs no correction.</source>
        <translation>Навчання зупиняється після епохи без жодного виправлення.</translation>
    </message>
    <message>
        <source>The same rule on {rows} listings</source>
        <translation>Те саме правило, а оголошень — {rows}</translation>
    </message>
    <message>
        <source>The start is a poor guess. Each correction looks at one row and no other.</source>
        <translation>Старт невдалий. Кожне виправлення бачить лише один рядок.</translation>
    </message>
    <message>
        <source>The line moves only when the neuron is wrong</source>
        <translation>Межа рухається, лише коли нейрон помиляється</translation>
    </message>
    <message>
        <source>The late mistakes are all among cheap phones, where the classes come closest.</source>
        <translation>Пізні помилки — серед дешевих телефонів, де класи найближчі.</translation>
    </message>
    <message>
        <source>Epoch by epoch, the corrections die out</source>
        <translation>Епоха за епохою виправлення зникають</translation>
    </message>
    <message>
        <source>A correction mends one row, and can spoil others. Wrong now: {wrong}.</source>
        <translation>Виправлення допомагає одному рядку й може зашкодити іншим. Хибних зараз: {wrong}.</translation>
    </message>
    <message>
        <source>It had to stop</source>
        <translation>Навчання мусило зупинитися</translation>
    </message>
    <message>
        <source>If any line separates the classes, the rule finds one in a limited number of corrections.</source>
        <translation>Якщо класи лінійно роздільні, правило знайде межу за обмежену кількість виправлень.</translation>
    </message>
    <message>
        <source>All {rows} listings: baits now lie on both sides of the honest ones.</source>
        <translation>Усі оголошення ({rows}): приманки тепер з обох боків від чесних.</translation>
    </message>
    <message>
        <source>A few rows are proof enough: no line splits even these.</source>
        <translation>Для доведення досить кількох рядків: пряма не розділить навіть їх.</translation>
    </message>
    <message>
        <source>A smooth curve takes the place of the step, so listings can be ranked by suspicion.</source>
        <translation>Замість сходинки — гладка крива, тож оголошення можна впорядкувати за підозрілістю.</translation>
    </message>
    <message>
        <source>A straight line in new features is a curve on the old plane.</source>
        <translation>Пряма в нових ознаках — це крива на старій площині.</translation>
    </message>
    <message>
        <source>One class lies on both sides of the other. A line can get three right, never four.</source>
        <translation>Один клас лежить з обох боків від іншого. Пряма вгадає три точки, але не чотири.</translation>
    </message>
    <message>
        <source>Too cheap OR too dear. The few rows left over are collector&apos;s items and typos.</source>
        <translation>Задешево АБО задорого. Лишаються тільки колекційні примірники й описки.</translation>
    </message>
    <message>
        <source>A neuron weighs its inputs</source>
        <translation>Нейрон зважує свої входи</translation>
    </message>
    <message>
        <source>With b = −θ the neuron asks only whether z is above zero. The bias is how easily it fires.</source>
        <translation>Коли b = −θ, важить лише, чи z більше за нуль. Зсув каже, як легко нейрон спрацьовує.</translation>
    </message>
    <message>
        <source>From zero, a row is corrected when it is wrong or lies on the line.</source>
        <translation>Починаємо з нуля й виправляємо, коли рядок хибний або лежить на межі.</translation>
    </message>
    <message>
        <source>Many lines make an OR gate. The rule stops at the first one it meets.</source>
        <translation>Для елемента АБО підходить багато прямих. Правило зупиняється на першій, яку зустріне.</translation>
    </message>
    <message>
        <source>No line makes XOR</source>
        <translation>Жодна пряма не дає XOR</translation>
    </message>
    <message>
        <source>Every row is corrected, and the corrections cancel out.</source>
        <translation>Кожен рядок виправляється, а виправлення взаємно знищуються.</translation>
    </message>
    <message>
        <source>XOR is NAND and OR at once</source>
        <translation>XOR — це НЕ-І та АБО водночас</translation>
    </message>
    <message>
        <source>With a smooth activation, every weight can be moved a little way downhill.</source>
        <translation>З гладкою активацією кожну вагу можна трохи посунути туди, де втрати менші.</translation>
    </message>
    <message>
        <source>The same network learns the listings</source>
        <translation>Та сама мережа вивчає оголошення</translation>
    </message>
    <message>
        <source>Nobody told it about too cheap and too dear.</source>
        <translation>Ніхто не казав їй про «задешево» і «задорого».</translation>
    </message>
    <message>
        <source>Each point is an advert for a used phone. A bait is a scam, with a price far from what such a phone costs.</source>
        <translation>Кожна точка — оголошення про вживаний телефон. Приманка — це шахрайство: ціна далека від справжньої.</translation>
    </message>
    <message>
        <source>The {rows} cheaper listings. Adding η·y·x moves z towards the right sign.</source>
        <translation>{rows} дешевших оголошень. Додавання η·y·x зсуває z до правильного знака.</translation>
    </message>
    <message>
        <source>Last year’s phone at a third of its usual price. Click anywhere to ask about another.</source>
        <translation>Торішній телефон за третину звичної ціни. Клацніть будь-де, щоб запитати про інший.</translation>
    </message>
    <message>
        <source>No line can cut out the inner class. Several hidden lines together can.</source>
        <translation>Одна пряма не виріже внутрішній клас. Кілька прихованих разом — можуть.</translation>
    </message>
    <message>
        <source>Every four corrections cancel out.</source>
        <translation>Кожні чотири виправлення гасять одне одного.</translation>
    </message>
    <message>
        <source>y is a row’s class, and η the size of a step.</source>
        <translation>y — клас рядка, а η — розмір кроку.</translation>
    </message>
    <message>
        <source>If any line separates the classes, the rule finds one. Novikoff proved a limit on its corrections.</source>
        <translation>Якщо якась пряма розділяє класи, правило її знайде. Новіков довів, що кількість виправлень обмежена.</translation>
    </message>
    <message>
        <source>On all the listings, each of the {epochs} epochs needs at least {fewest_corrections} corrections.</source>
        <translation>На всіх оголошеннях у кожній із {epochs} епох — щонайменше {fewest_corrections} виправлень.</translation>
    </message>
    <message>
        <source>Back on the cheaper listings, a smooth curve replaces the step.</source>
        <translation>Знову дешевші оголошення. Замість сходинки — плавна крива.</translation>
    </message>
    <message>
        <source>Logistic regression stops, but that does not make it right</source>
        <translation>Логістична регресія зупинилася, але не навчилася</translation>
    </message>
    <message>
        <source>On all the listings it stops, and calls every one honest. The best line catches most baits.</source>
        <translation>На всіх оголошеннях вона називає чесним кожне. Найкраща пряма ловить більшість приманок.</translation>
    </message>
    <message>
        <source>With two features, the corrections never end</source>
        <translation>Із двома ознаками виправленням немає кінця</translation>
    </message>
    <message>
        <source>Draw an F like the example, and then add the bottom bar. Can you fool it?</source>
        <translation>Намалюйте F, як у прикладі, а тоді додайте нижню риску. Чи вдасться його обдурити?</translation>
    </message>
</context>
<context>
    <name>ListingWords</name>
    <message>
        <source>The raw table</source>
        <translation>Початкова таблиця</translation>
    </message>
    <message>
        <source>Memory such as “256 GB” read as a number: %1</source>
        <translation>Пам’ять на зразок «256 GB» прочитано як число: %1</translation>
    </message>
    <message>
        <source>Exact duplicates dropped: %1</source>
        <translation>Вилучено точних повторів: %1</translation>
    </message>
    <message>
        <source>Different listings</source>
        <translation>Різні оголошення</translation>
    </message>
    <message>
        <source>Empty condition counted as good: %1</source>
        <translation>Порожній стан прийнято за добрий: %1</translation>
    </message>
    <message>
        <source>Set aside for having no price: %1</source>
        <translation>Відкладено без ціни: %1</translation>
    </message>
    <message>
        <source>Priced above the reference, left out: %1</source>
        <translation>Пропущено дорожчих за довідкову: %1</translation>
    </message>
    <message>
        <source>%1 when new</source>
        <translation>%1, новий</translation>
    </message>
    <message>
        <source>age in %1, made in %2</source>
        <translation>вік у %1, випуск %2</translation>
    </message>
    <message>
        <source>condition: %1</source>
        <translation>стан: %1</translation>
    </message>
    <message>
        <source>memory: %1 GB</source>
        <translation>пам’ять: %1 ГБ</translation>
    </message>
    <message>
        <source>reference price in UAH, to tens</source>
        <translation>довідкова ціна, грн, до десятків</translation>
    </message>
    <message>
        <source>The price, %1 UAH, is %2 of that.</source>
        <translation>Ціна, %1 грн, становить %2 від неї.</translation>
    </message>
</context>
<context>
    <name>Magnifier</name>
    <message>
        <source>zoom ×%1</source>
        <translation>×%1</translation>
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
        <translation>Кишеньковий алгоритм</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Логістична регресія</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>Краща знайдена</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>Найкраща пряма</translation>
    </message>
    <message>
        <source>Always “%1”</source>
        <translation>Завжди «%1»</translation>
    </message>
    <message>
        <source>stopped by itself</source>
        <translation>зупинився сам</translation>
    </message>
    <message>
        <source>cut off at the limit</source>
        <translation>досягнуто ліміту</translation>
    </message>
    <message>
        <source>budget reached</source>
        <translation>бюджет вичерпано</translation>
    </message>
    <message>
        <source>exact search</source>
        <translation>точний пошук</translation>
    </message>
    <message>
        <source>no training</source>
        <translation>без навчання</translation>
    </message>
    <message>
        <source>rows wrong</source>
        <translation>помилок</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>точність</translation>
    </message>
    <message>
        <source>baits caught</source>
        <translation>спіймано</translation>
    </message>
    <message>
        <source>▲ caught</source>
        <translation>спіймано ▲</translation>
    </message>
    <message>
        <source>baits missed</source>
        <translation>пропущено</translation>
    </message>
    <message>
        <source>▲ missed</source>
        <translation>пропущено ▲</translation>
    </message>
    <message>
        <source>false alarms</source>
        <translation>хибних тривог</translation>
    </message>
    <message>
        <source>It seeks the likeliest probabilities (C = %1), not the fewest wrong rows, so another line may make fewer mistakes.</source>
        <translation>Шукає найправдоподібніші ймовірності (C = %1), а не найменше хиб, тож інша пряма може помилятися рідше.</translation>
    </message>
    <message>
        <source>No straight line has fewer wrong rows.</source>
        <translation>Жодна пряма не робить менше помилок.</translation>
    </message>
    <message>
        <source>A better line may exist. The search is exact for up to %1 distinct points that are not extremely close together.</source>
        <translation>Може існувати краща пряма. Пошук точний, коли різних точок не більше за %1 і вони не надто близькі.</translation>
    </message>
    <message>
        <source>It ignores the features and answers the larger class. A method that cannot beat this has learned nothing useful.</source>
        <translation>Не зважає на ознаки й називає більший клас. Метод, що не кращий за це, не навчився нічого корисного.</translation>
    </message>
    <message>
        <source>Its budget of %1 values ran out, so it judged only the first %2 lines and the last.</source>
        <translation>Бюджет значень (%1) вичерпано, тож оцінено лише перші межі (%2) та останню.</translation>
    </message>
    <message>
        <source>scikit-learn&apos;s perceptron converges.</source>
        <translation>Перцептрон scikit-learn збігається.</translation>
    </message>
    <message>
        <source>Corrections per epoch: %1.</source>
        <translation>Виправлень за епоху: %1.</translation>
    </message>
    <message>
        <source>Rows wrong:</source>
        <translation>Помилок:</translation>
    </message>
    <message>
        <source>%1 after epoch %2</source>
        <translation>%1 після епохи %2</translation>
    </message>
    <message>
        <source>Where scikit-learn stops is luck: its line is still moving.</source>
        <translation>Де зупиниться scikit-learn — справа випадку: межа досі рухається.</translation>
    </message>
    <message>
        <source>scikit-learn was still correcting when the limit stopped it.</source>
        <translation>scikit-learn ще виправляв, коли його зупинив ліміт.</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>розійшовся</translation>
    </message>
    <message>
        <source>The result of the run on the Train page. Corrections per epoch: %1.</source>
        <translation>Результат запуску зі сторінки «Навчання». Виправлень за епоху: %1.</translation>
    </message>
    <message>
        <source>Rosenblatt&apos;s rule at the same rate and limit, but from zero, and a row on the line is always corrected. Corrections per epoch: %1.</source>
        <translation>Правило Розенблатта з тим самим кроком η і лімітом, але від нуля, а рядок на межі завжди виправляється. Виправлень за епоху: %1.</translation>
    </message>
    <message>
        <source>It keeps the best line of the run on the Train page: here, the start.</source>
        <translation>Він зберігає найкращу межу запуску зі сторінки «Навчання»: тут це початкова.</translation>
    </message>
    <message>
        <source>It keeps the best line of the run on the Train page: here, the one at correction %1.</source>
        <translation>Він зберігає найкращу межу запуску зі сторінки «Навчання»: тут це межа після виправлення %1.</translation>
    </message>
    <message>
        <source>%1 and scikit-learn give the same answer on %2 of %3 rows.</source>
        <translation>%1 і scikit-learn дають однакову відповідь на %2 з %3 рядків.</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>(%1 numbers)</source>
        <translation>(чисел: %1)</translation>
    </message>
</context>
<context>
    <name>OutcomeWords</name>
    <message>
        <source>Nothing to train on</source>
        <translation>Немає на чому вчитися</translation>
    </message>
    <message>
        <source>There are no rows yet. Add some on the Data page, or open a table.</source>
        <translation>Рядків ще немає. Додайте їх на сторінці «Дані» або відкрийте таблицю.</translation>
    </message>
    <message>
        <source>float arithmetic</source>
        <translation>float</translation>
    </message>
    <message>
        <source>All rows are of one class, so there is nothing to separate. Add a row of the other class.</source>
        <translation>Усі рядки одного класу, тож розділяти нічого. Додайте рядок іншого класу.</translation>
    </message>
    <message>
        <source>Still training, at epoch %1</source>
        <translation>Ще навчається, епоха %1</translation>
    </message>
    <message>
        <source>After epoch %1 the weights are back at the start.</source>
        <translation>Після епохи %1 ваги знову початкові.</translation>
    </message>
    <message>
        <source>The same weights after epochs %1 and %2.</source>
        <translation>Однакові ваги після епох %1 і %2.</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>рядки (%1)</translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation>Ще не навчено</translation>
    </message>
    <message>
        <source>Will it ever stop?</source>
        <translation>Чи зупиниться навчання?</translation>
    </message>
    <message>
        <source>The outcome appears at the end of the run.</source>
        <translation>Підсумок з’явиться наприкінці.</translation>
    </message>
    <message>
        <source>A line exists, but float arithmetic rounds away the tiny gap between the classes.</source>
        <translation>Межа існує, але округлення в арифметиці з рухомою комою стирає крихітний проміжок між класами.</translation>
    </message>
    <message>
        <source>Corrections: %1 · wrong at the end: %2 of %3</source>
        <translation>Виправлень: %1 · помилок у кінці: %2 з %3</translation>
    </message>
    <message>
        <source>End of the run: converges at epoch %1</source>
        <translation>Підсумок: зупиняється сам в епосі %1</translation>
    </message>
    <message>
        <source>End of the run: repeats a cycle for ever</source>
        <translation>Підсумок: вічно повторює цикл</translation>
    </message>
    <message>
        <source>End of the run: stops at the limit, epoch %1</source>
        <translation>Підсумок: досягнуто ліміту епох, %1</translation>
    </message>
    <message>
        <source>%1 cheaper listings</source>
        <translation>Дешевші (%1)</translation>
    </message>
    <message>
        <source>All %1 listings</source>
        <translation>Усі (%1)</translation>
    </message>
    <message>
        <source>none in epoch %1: it stops</source>
        <translation>жодного в епосі %1: зупинка</translation>
    </message>
    <message>
        <source>never below %1</source>
        <translation>щонайменше %1</translation>
    </message>
    <message>
        <source>all listings</source>
        <translation>усі</translation>
    </message>
    <message>
        <source>cheaper ones</source>
        <translation>дешевші</translation>
    </message>
    <message>
        <source>none in epoch %1</source>
        <translation>жодного в епосі %1</translation>
    </message>
    <message>
        <source>End of the run: diverges in epoch %1</source>
        <translation>Кінець запуску: розходиться в епосі %1</translation>
    </message>
    <message>
        <source>diverges</source>
        <translation>розходиться</translation>
    </message>
    <message>
        <source>ends at %1</source>
        <translation>наприкінці %1</translation>
    </message>
    <message>
        <source>▲ caught: %1 · missed: %2 · false alarms: %3</source>
        <translation>▲ виявлено: %1 · пропущено: %2 · хибних тривог: %3</translation>
    </message>
    <message>
        <source>Training rows wrong: %1 of %2</source>
        <translation>Помилок на навчальних: %1 з %2</translation>
    </message>
    <message>
        <source>Test rows wrong: %1 of %2</source>
        <translation>Помилок на тестових: %1 з %2</translation>
    </message>
    <message>
        <source>Test rows that the feature map cannot take: %1</source>
        <translation>Тестових рядків, яких перетворення ознак не приймає: %1</translation>
    </message>
    <message>
        <source>Rows this far from the origin make the rule slow.</source>
        <translation>На рядках, таких далеких від початку координат, правило повільне.</translation>
    </message>
    <message>
        <source>Features of such different sizes make the rule slow.</source>
        <translation>Коли ознаки такі різні за величиною, правило повільне.</translation>
    </message>
    <message>
        <source>%1 of all listings</source>
        <translation>%1 з усіх оголошень</translation>
    </message>
    <message>
        <source>none from epoch %1</source>
        <translation>жодного з епохи %1</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>zoomed out</source>
        <translation>здалеку</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>рядки</translation>
    </message>
</context>
<context>
    <name>PinWords</name>
    <message>
        <source>the rows before your edit</source>
        <translation>рядки до вашої зміни</translation>
    </message>
    <message>
        <source>the data “%1”</source>
        <translation>дані «%1»</translation>
    </message>
    <message>
        <source>the rule “%1”</source>
        <translation>правило «%1»</translation>
    </message>
    <message>
        <source>the start %1</source>
        <translation>початок %1</translation>
    </message>
    <message>
        <source>the rows shuffled by seed %1</source>
        <translation>рядки, перемішані із зерном %1</translation>
    </message>
    <message>
        <source>the rows in their own order</source>
        <translation>рядки в їхньому порядку</translation>
    </message>
    <message>
        <source>the epoch limit %1</source>
        <translation>ліміт епох %1</translation>
    </message>
    <message>
        <source>the feature map “%1”</source>
        <translation>перетворення ознак «%1»</translation>
    </message>
    <message>
        <source>the margin %1</source>
        <translation>запас %1</translation>
    </message>
    <message>
        <source>another rule for z = 0</source>
        <translation>інше правило для z = 0</translation>
    </message>
    <message>
        <source>a fixed bias</source>
        <translation>сталий зсув</translation>
    </message>
    <message>
        <source>a bias that learns</source>
        <translation>зсув, що навчається</translation>
    </message>
    <message>
        <source>float arithmetic</source>
        <translation>float</translation>
    </message>
    <message>
        <source>exact arithmetic</source>
        <translation>точну арифметику</translation>
    </message>
    <message>
        <source>other rows held back</source>
        <translation>інші відкладені рядки</translation>
    </message>
    <message>
        <source>no rows held back</source>
        <translation>жодного відкладеного рядка</translation>
    </message>
    <message>
        <source>This run is pinned. Change anything, and compare.</source>
        <translation>Цей запуск закріплено. Змініть будь-що й порівняйте.</translation>
    </message>
    <message>
        <source>Unlike this run, the pinned one had %1.</source>
        <translation>На відміну від цього, закріплений запуск мав %1.</translation>
    </message>
    <message>
        <source>Its corrections: %1 · epochs: %2 · wrong at the end: %3</source>
        <translation>У ньому виправлень: %1 · епох: %2 · помилок наприкінці: %3</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>закріплений</translation>
    </message>
</context>
<context>
    <name>PixelPictures</name>
    <message>
        <source>weights at the start</source>
        <translation>ваги на початку</translation>
    </message>
    <message>
        <source>the same weights</source>
        <translation>ті самі ваги</translation>
    </message>
    <message>
        <source>weights after</source>
        <translation>ваги після</translation>
    </message>
    <message>
        <source>an example of %1</source>
        <translation>приклад %1</translation>
    </message>
    <message>
        <source>weights before</source>
        <translation>ваги до</translation>
    </message>
    <message>
        <source>the epoch&apos;s corrections</source>
        <translation>виправлення епохи</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>Намалюйте</translation>
    </message>
    <message>
        <source>the learned weights</source>
        <translation>вивчені ваги</translation>
    </message>
</context>
<context>
    <name>PlanePainter</name>
    <message>
        <source>Outside this view: %1</source>
        <translation>Поза графіком: %1</translation>
    </message>
    <message>
        <source>Zero weights make no line. Every row is called %1</source>
        <translation>За нульових ваг межі немає. Відповідь для всіх: %1</translation>
    </message>
    <message>
        <source>Every row is called %1</source>
        <translation>Відповідь для всіх: %1</translation>
    </message>
    <message>
        <source>The line is outside this view</source>
        <translation>Межа поза графіком</translation>
    </message>
    <message>
        <source>called %1</source>
        <translation>відповідь: %1</translation>
    </message>
    <message>
        <source>Rows out of view: %1</source>
        <translation>Рядків поза графіком: %1</translation>
    </message>
</context>
<context>
    <name>PocketWords</name>
    <message>
        <source>Pocket</source>
        <translation>Кишеня</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>кишеня</translation>
    </message>
    <message>
        <source>The pocket keeps the best line so far. Its wrong rows: %1</source>
        <translation>Кишеня зберігає найкращу досі межу. Помилок у неї: %1</translation>
    </message>
    <message>
        <source>%1 &lt; %2, so this line goes into the pocket.</source>
        <translation>%1 &lt; %2, тож ця межа йде в кишеню.</translation>
    </message>
    <message>
        <source>%1 ≥ %2, so the pocket keeps its line.</source>
        <translation>%1 ≥ %2, тож кишеня лишає свою межу.</translation>
    </message>
    <message>
        <source>Only the first %1 lines and the last were judged.</source>
        <translation>Перевірено лише перші %1 меж і останню.</translation>
    </message>
    <message>
        <source>The pocket keeps the start.</source>
        <translation>У кишені — початкова межа.</translation>
    </message>
    <message>
        <source>The pocket keeps the line of correction %1.</source>
        <translation>У кишені — межа після виправлення %1.</translation>
    </message>
</context>
<context>
    <name>ProbeWords</name>
    <message>
        <source>These numbers are too large.</source>
        <translation>Ці числа завеликі.</translation>
    </message>
    <message>
        <source>The feature map cannot take this point.</source>
        <translation>Перетворення ознак не приймає цю точку.</translation>
    </message>
    <message>
        <source>z = %1, so %2</source>
        <translation>z = %1, отже %2</translation>
    </message>
    <message>
        <source>Price %1 UAH, reference %2 UAH</source>
        <translation>Ціна %1 грн, довідкова %2 грн</translation>
    </message>
    <message>
        <source>, so</source>
        <translation>, отже</translation>
    </message>
</context>
<context>
    <name>RunCards</name>
    <message>
        <source>Standardise the features</source>
        <translation>Стандартизувати ознаки</translation>
    </message>
    <message>
        <source>Shift and scale each feature to mean 0 and deviation 1, and train again</source>
        <translation>Звести кожну ознаку до середнього 0 і відхилення 1 та навчати знову</translation>
    </message>
</context>
<context>
    <name>SeparabilityWords</name>
    <message>
        <source>No rows to separate</source>
        <translation>Немає що розділяти</translation>
    </message>
    <message>
        <source>No line can separate them</source>
        <translation>Пряма їх не розділить</translation>
    </message>
    <message>
        <source>A line can separate them</source>
        <translation>Лінійно роздільні</translation>
    </message>
    <message>
        <source>Only one class so far</source>
        <translation>Поки лише один клас</translation>
    </message>
    <message>
        <source>That is in the mapped features.</source>
        <translation>Це — у нових ознаках.</translation>
    </message>
    <message>
        <source>But with b fixed at %1, training can never converge.</source>
        <translation>Але зі сталим b = %1 навчання ніколи не збіжиться.</translation>
    </message>
    <message>
        <source>But with b fixed at %1, training may never converge.</source>
        <translation>Але зі сталим b = %1 навчання може ніколи не збігтися.</translation>
    </message>
    <message>
        <source>With b fixed at %1, training can still converge.</source>
        <translation>Зі сталим b = %1 навчання все ж може збігтися.</translation>
    </message>
    <message>
        <source>A line can separate the training rows</source>
        <translation>Пряма може розділити навчальні рядки</translation>
    </message>
</context>
<context>
    <name>SettingsPanels</name>
    <message>
        <source>change of the start</source>
        <translation>зміна старту</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Скинути</translation>
    </message>
    <message>
        <source>Back to this data&apos;s own start and settings</source>
        <translation>Повернути старт і налаштування цих даних</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>скидання</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Нулі</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Навмання</translation>
    </message>
    <message>
        <source>Start with random numbers between −1 and 1</source>
        <translation>Почати з випадкових чисел від −1 до 1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>η · learning rate</source>
        <translation>η · крок</translation>
    </message>
    <message>
        <source>Epoch limit</source>
        <translation>Ліміт епох</translation>
    </message>
    <message>
        <source>change of the rate</source>
        <translation>зміна кроку η</translation>
    </message>
    <message>
        <source>change of the epoch limit</source>
        <translation>зміна ліміту епох</translation>
    </message>
    <message>
        <source>change of convention</source>
        <translation>зміна домовленості</translation>
    </message>
    <message>
        <source>A row with z = 0</source>
        <translation>Рядок із z = 0</translation>
    </message>
    <message>
        <source>is answered +1</source>
        <translation>дістає відповідь +1</translation>
    </message>
    <message>
        <source>is answered −1</source>
        <translation>дістає відповідь −1</translation>
    </message>
    <message>
        <source>is always corrected</source>
        <translation>завжди виправляється</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Арифметика</translation>
    </message>
    <message>
        <source>exact, as on paper</source>
        <translation>точна, як на папері</translation>
    </message>
    <message>
        <source>Keep the bias fixed</source>
        <translation>Не змінювати зсув</translation>
    </message>
    <message>
        <source>Corrections change only the weights</source>
        <translation>Виправлення змінюють лише ваги</translation>
    </message>
    <message>
        <source>Shuffle each epoch</source>
        <translation>Тасувати щоепохи</translation>
    </message>
    <message>
        <source>Visit the rows in a new order each epoch</source>
        <translation>Щоепохи обходити рядки в новому порядку</translation>
    </message>
    <message>
        <source>Shuffle seed</source>
        <translation>Зерно тасування</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>Перетворення ознак</translation>
    </message>
    <message>
        <source>float, as in Python</source>
        <translation>з рухомою комою, як у Python</translation>
    </message>
    <message>
        <source>Exact arithmetic is used while the numbers fit. The outcome says so if it was not.</source>
        <translation>Арифметика точна, поки числа вміщаються. Якщо ні, про це сказано в підсумку.</translation>
    </message>
    <message>
        <source>Features and conventions</source>
        <translation>Ознаки й домовленості</translation>
    </message>
    <message>
        <source>Learning rule</source>
        <translation>Правило навчання</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>Write with θ and (t − o)</source>
        <translation>Писати з θ і (t − o)</translation>
    </message>
    <message>
        <source>As in textbooks whose targets t and outputs o are 0 or 1. The run is the same.</source>
        <translation>Як у підручниках, де ціль t і вихід o дорівнюють 0 або 1. Запуск той самий.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Also correct a right answer while y·z is no more than this</source>
        <translation>Виправляти й правильну відповідь, поки y·z не більше за це число</translation>
    </message>
    <message>
        <source>Start with the weights and the bias at 0</source>
        <translation>Почати з нульових ваг і зсуву</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>Saved as %1</source>
        <translation>Збережено як %1</translation>
    </message>
    <message>
        <source>Making the slides…</source>
        <translation>Створення слайдів…</translation>
    </message>
</context>
<context>
    <name>StepWords</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 з %2</translation>
    </message>
    <message>
        <source>Predict step %1</source>
        <translation>Передбачте крок %1</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>The neuron judges each row by the sign of</source>
        <translation>Нейрон судить про рядок за знаком</translation>
    </message>
    <message>
        <source>Press Space to play, or → for one step.</source>
        <translation>Пробіл — відтворити, → — один крок.</translation>
    </message>
    <message>
        <source>End of epoch %1</source>
        <translation>Кінець епохи %1</translation>
    </message>
    <message>
        <source>A whole epoch passed without a correction, so training stops.</source>
        <translation>Ціла епоха минула без виправлень, тож навчання зупиняється.</translation>
    </message>
    <message>
        <source>The weights are back at the start: a cycle.</source>
        <translation>Ваги знову початкові: це цикл.</translation>
    </message>
    <message>
        <source>The same weights as after epoch %1: a cycle.</source>
        <translation>Ті самі ваги, що після епохи %1: це цикл.</translation>
    </message>
    <message>
        <source>This was the last epoch allowed.</source>
        <translation>Це була остання дозволена епоха.</translation>
    </message>
    <message>
        <source>Epoch %1 · correction %2</source>
        <translation>Епоха %1 · виправлення %2</translation>
    </message>
    <message>
        <source>Epoch %1 · step %2</source>
        <translation>Епоха %1 · крок %2</translation>
    </message>
    <message>
        <source>Rows wrong: %1</source>
        <translation>Помилок: %1</translation>
    </message>
    <message>
        <source>A wrong row is corrected:</source>
        <translation>У разі помилки — виправлення:</translation>
    </message>
    <message>
        <source>What does the rule do with this row?</source>
        <translation>Що правило зробить із цим рядком?</translation>
    </message>
    <message>
        <source>A row with z = 0 is always corrected.</source>
        <translation>Рядок із z = 0 завжди виправляють.</translation>
    </message>
    <message>
        <source>A row with z = 0 is answered %1.</source>
        <translation>Для рядка з z = 0 відповідь %1.</translation>
    </message>
    <message>
        <source>Epoch %1 is under way</source>
        <translation>Триває епоха %1</translation>
    </message>
    <message>
        <source>Corrections so far:</source>
        <translation>Виправлень досі:</translation>
    </message>
    <message>
        <source>The line now</source>
        <translation>Межа зараз</translation>
    </message>
    <message>
        <source>rows wrong now: %1 of %2</source>
        <translation>помилок зараз: %1 з %2</translation>
    </message>
</context>
<context>
    <name>TestRows</name>
    <message>
        <source>change of the test rows</source>
        <translation>зміна тестових рядків</translation>
    </message>
</context>
<context>
    <name>TrainState</name>
    <message>
        <source>change of the pinned run</source>
        <translation>зміна закріпленого запуску</translation>
    </message>
</context>
<context>
    <name>WeightBars</name>
    <message>
        <source>The weights</source>
        <translation>Ваги</translation>
    </message>
    <message>
        <source>bias: %1</source>
        <translation>зсув: %1</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Key</source>
        <translation>Відповіді</translation>
    </message>
    <message>
        <source>The perceptron by hand</source>
        <translation>Перцептрон вручну</translation>
    </message>
    <message>
        <source>problem %1</source>
        <translation>задача %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ім’я</translation>
    </message>
    <message>
        <source>The last line:</source>
        <translation>Остання межа:</translation>
    </message>
    <message>
        <source>To check your work in Perceptron Lab: File → Homework, seed %1, problem %2.</source>
        <translation>Щоб перевірити себе в Perceptron Lab: Файл → Домашнє завдання, зерно %1, задача %2.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Рядок</translation>
    </message>
    <message>
        <source>The answer is +1 if z ≥ 0, and otherwise −1. If it differs from y, correct:</source>
        <translation>Відповідь +1, якщо z ≥ 0, інакше −1. Якщо вона не дорівнює y, виправте:</translation>
    </message>
    <message>
        <source>The answer is +1 if z &gt; 0, and otherwise −1. If it differs from y, correct:</source>
        <translation>Відповідь +1, якщо z &gt; 0, інакше −1. Якщо вона не дорівнює y, виправте:</translation>
    </message>
    <message>
        <source>If y·z ≤ 0, and so also when z = 0, correct:</source>
        <translation>Якщо y·z ≤ 0, зокрема й за z = 0, виправте:</translation>
    </message>
    <message>
        <source>Visit the rows in order, again and again. For each, z = w₁x₁ + w₂x₂ + b.</source>
        <translation>Переглядайте рядки по черзі, знову й знову. Для кожного z = w₁x₁ + w₂x₂ + b.</translation>
    </message>
    <message>
        <source>b stays as it is.</source>
        <translation>b не змінюється.</translation>
    </message>
    <message>
        <source>Stop after a whole epoch with no correction. Then draw the last line on the grid.</source>
        <translation>Зупиніться після цілої епохи без виправлень. Тоді накресліть останню межу на сітці.</translation>
    </message>
    <message>
        <source>Stop after step %1. Then draw the last line on the grid.</source>
        <translation>Зупиніться після кроку %1. Тоді накресліть останню межу на сітці.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Крок</translation>
    </message>
    <message>
        <source>Correct it?</source>
        <translation>Виправити?</translation>
    </message>
    <message>
        <source>start</source>
        <translation>старт</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>так</translation>
    </message>
    <message>
        <source>no</source>
        <translation>ні</translation>
    </message>
</context>
<context>
    <name>ZStrip</name>
    <message>
        <source>called %1</source>
        <translation>відповідь: %1</translation>
    </message>
</context>
<context>
    <name>plab::ActionOwner</name>
    <message>
        <source>Keys</source>
        <translation>Клавіші</translation>
    </message>
    <message>
        <source>About Perceptron Lab</source>
        <translation>Про Perceptron Lab</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Відтворення або пауза</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Крок уперед</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Крок назад</translation>
    </message>
    <message>
        <source>Forward through a lesson</source>
        <translation>Уперед уроком</translation>
    </message>
    <message>
        <source>Back through a lesson</source>
        <translation>Назад уроком</translation>
    </message>
    <message>
        <source>Next epoch</source>
        <translation>Наступна епоха</translation>
    </message>
    <message>
        <source>Previous epoch</source>
        <translation>Попередня епоха</translation>
    </message>
    <message>
        <source>Step by row</source>
        <translation>Крок — рядок</translation>
    </message>
    <message>
        <source>Step by correction</source>
        <translation>Крок — виправлення</translation>
    </message>
    <message>
        <source>Step by epoch</source>
        <translation>Крок — епоха</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>На початок</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>У кінець</translation>
    </message>
    <message>
        <source>Predict the step</source>
        <translation>Передбачити крок</translation>
    </message>
    <message>
        <source>Test on new rows</source>
        <translation>Перевірити на нових рядках</translation>
    </message>
    <message>
        <source>Ask about one row</source>
        <translation>Запитати про один рядок</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>Закріпити цей запуск</translation>
    </message>
    <message>
        <source>The steps as a table</source>
        <translation>Кроки таблицею</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Показ</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Завершити показ</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Чорний екран</translation>
    </message>
    <message>
        <source>Sliders while presenting</source>
        <translation>Повзунки під час показу</translation>
    </message>
    <message>
        <source>Reset the scene</source>
        <translation>Скинути сцену</translation>
    </message>
    <message>
        <source>Page: %1</source>
        <translation>Сторінка: %1</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Більший текст</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Менший текст</translation>
    </message>
    <message>
        <source>Usual text</source>
        <translation>Звичайний текст</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Темна тема</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Менше руху</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Скасувати дію</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторити дію</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Скасувати: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Повторити: %1</translation>
    </message>
    <message>
        <source>Copy this step as text</source>
        <translation>Копіювати крок як текст</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>Вставити таблицю</translation>
    </message>
    <message>
        <source>Open a table or a lesson…</source>
        <translation>Відкрити таблицю або урок…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Зберегти</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Зберегти як…</translation>
    </message>
    <message>
        <source>Export a picture…</source>
        <translation>Експортувати зображення…</translation>
    </message>
    <message>
        <source>Export the lesson as slides…</source>
        <translation>Експортувати урок як слайди…</translation>
    </message>
    <message>
        <source>Homework…</source>
        <translation>Домашнє завдання…</translation>
    </message>
    <message>
        <source>Export the data as CSV…</source>
        <translation>Експортувати дані в CSV…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>Lesson 1: spotting bait listings</source>
        <translation>Урок 1: як розпізнати приманки</translation>
    </message>
    <message>
        <source>Lesson 2: logic gates and XOR</source>
        <translation>Урок 2: логічні елементи та XOR</translation>
    </message>
    <message>
        <source>Lesson 3: reading letters from pixels</source>
        <translation>Урок 3: читання літер із пікселів</translation>
    </message>
    <message>
        <source>Add the window as a scene…</source>
        <translation>Додати поточний вигляд як сцену…</translation>
    </message>
    <message>
        <source>Edit the scenes…</source>
        <translation>Редагувати сцени…</translation>
    </message>
    <message>
        <source>Back to the first scene</source>
        <translation>До першої сцени</translation>
    </message>
    <message>
        <source>Start a new lesson</source>
        <translation>Почати новий урок</translation>
    </message>
</context>
<context>
    <name>plab::AnalysisTopic</name>
    <message>
        <source>Will it ever stop?</source>
        <translation>Чи зупиниться навчання?</translation>
    </message>
    <message>
        <source>This would give the answer away, so it appears at the end of the run.</source>
        <translation>Це видало б відповідь, тому з’явиться наприкінці запуску.</translation>
    </message>
</context>
<context>
    <name>plab::ChartCard</name>
    <message>
        <source>Wrong rows</source>
        <translation>Помилки</translation>
    </message>
    <message>
        <source>The wrong training rows and test rows after each epoch</source>
        <translation>Помилки на навчальних і тестових рядках після кожної епохи</translation>
    </message>
    <message>
        <source>The run&apos;s own curve</source>
        <translation>Власна крива запуску</translation>
    </message>
    <message>
        <source>Wrong rows per epoch</source>
        <translation>Помилок після епохи</translation>
    </message>
    <message>
        <source>Mean squared error per epoch</source>
        <translation>Середній квадрат похибки за епоху</translation>
    </message>
    <message>
        <source>Corrections per epoch</source>
        <translation>Виправлень за епоху</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>цей запуск</translation>
    </message>
    <message>
        <source>training</source>
        <translation>навчальні</translation>
    </message>
    <message>
        <source>test</source>
        <translation>тестові</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Навчання</translation>
    </message>
</context>
<context>
    <name>plab::Commands</name>
    <message>
        <source>Open a table or a lesson</source>
        <translation>Відкрити таблицю або урок</translation>
    </message>
    <message>
        <source>Esc leaves · S shows the sliders · B blanks</source>
        <translation>Esc — вийти · S — повзунки · B — чорний екран</translation>
    </message>
    <message>
        <source>Open a table of test rows</source>
        <translation>Відкрити таблицю тестових рядків</translation>
    </message>
    <message>
        <source>Export the lesson as slides</source>
        <translation>Експорт уроку як слайдів</translation>
    </message>
</context>
<context>
    <name>plab::ComparePage</name>
    <message>
        <source>Six methods</source>
        <translation>Шість методів</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Логістична регресія</translation>
    </message>
</context>
<context>
    <name>plab::CorrectionTriangle</name>
    <message>
        <source>w before %1 gives w after</source>
        <translation>w до %1 дає w після</translation>
    </message>
    <message>
        <source>w before = 0</source>
        <translation>w до = 0</translation>
    </message>
    <message>
        <source>w before</source>
        <translation>w до</translation>
    </message>
    <message>
        <source>w after = 0</source>
        <translation>w після = 0</translation>
    </message>
    <message>
        <source>w after</source>
        <translation>w після</translation>
    </message>
    <message>
        <source>the tip, enlarged</source>
        <translation>кінець, збільшено</translation>
    </message>
    <message>
        <source>This correction leaves w as it was.</source>
        <translation>Це виправлення не змінює w.</translation>
    </message>
</context>
<context>
    <name>plab::DataEditor</name>
    <message>
        <source>new row</source>
        <translation>новий рядок</translation>
    </message>
    <message>
        <source>change of a value</source>
        <translation>зміна значення</translation>
    </message>
    <message>
        <source>change of class</source>
        <translation>зміна класу</translation>
    </message>
    <message>
        <source>deletion of rows</source>
        <translation>вилучення рядків</translation>
    </message>
    <message>
        <source>change of order</source>
        <translation>зміна порядку</translation>
    </message>
    <message>
        <source>move of rows</source>
        <translation>переміщення рядків</translation>
    </message>
    <message>
        <source>generated data</source>
        <translation>згенеровані дані</translation>
    </message>
    <message>
        <source>A market of listings</source>
        <translation>Ринок оголошень</translation>
    </message>
    <message>
        <source>Two blobs</source>
        <translation>Дві хмари</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Кола</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Півмісяці</translation>
    </message>
    <message>
        <source>change of a name</source>
        <translation>зміна назви</translation>
    </message>
    <message>
        <source>Pictures of letters</source>
        <translation>Зображення літер</translation>
    </message>
</context>
<context>
    <name>plab::DataPage</name>
    <message>
        <source>Open…</source>
        <translation>Відкрити…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставити</translation>
    </message>
    <message>
        <source>Paste cells copied from a spreadsheet</source>
        <translation>Вставити клітинки з електронної таблиці</translation>
    </message>
    <message>
        <source>Empty plane</source>
        <translation>З нуля</translation>
    </message>
    <message>
        <source>Start with no rows, and draw them</source>
        <translation>Почати без рядків і намалювати їх</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Експорт…</translation>
    </message>
    <message>
        <source>Save the rows as CSV</source>
        <translation>Зберегти рядки як CSV</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Вибір</translation>
    </message>
    <message>
        <source>Add ▲</source>
        <translation>Додати ▲</translation>
    </message>
    <message>
        <source>Add ●</source>
        <translation>Додати ●</translation>
    </message>
    <message>
        <source>Select and move rows</source>
        <translation>Вибирати й рухати рядки</translation>
    </message>
    <message>
        <source>A click adds a row of class +1</source>
        <translation>Клацання додає рядок класу +1</translation>
    </message>
    <message>
        <source>A click adds a row of class −1</source>
        <translation>Клацання додає рядок класу −1</translation>
    </message>
    <message>
        <source>Drag a point, or a box round several. The right button pans.</source>
        <translation>Тягніть точку або обведіть кілька. Права кнопка зсуває вигляд.</translation>
    </message>
    <message>
        <source>Click to add: %1. Drag a point to move it.</source>
        <translation>Клацніть, щоб додати: %1. Тягніть точку, щоб пересунути.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Рядки</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Вилучити</translation>
    </message>
    <message>
        <source>Rows selected: %1</source>
        <translation>Вибрано рядків: %1</translation>
    </message>
    <message>
        <source>Select a listing to see how its reference price is made up.</source>
        <translation>Виберіть оголошення, щоб побачити, з чого складається довідкова ціна.</translation>
    </message>
    <message>
        <source>Double-click a cell to change it. A new row number moves the row to that place.</source>
        <translation>Двічі клацніть клітинку, щоб змінити її. Новий номер переносить рядок на те місце.</translation>
    </message>
    <message>
        <source>Names and picture size</source>
        <translation>Назви й розмір зображення</translation>
    </message>
    <message>
        <source>Choose columns…</source>
        <translation>Вибрати стовпці…</translation>
    </message>
    <message>
        <source>Change the features, the label or the classes</source>
        <translation>Змінити ознаки, мітку або класи</translation>
    </message>
    <message>
        <source>Open a table or a workbook</source>
        <translation>Відкрити таблицю або книгу</translation>
    </message>
    <message>
        <source>Raw table</source>
        <translation>Початкова</translation>
    </message>
    <message>
        <source>Price ratios</source>
        <translation>Відношення</translation>
    </message>
    <message>
        <source>These are the first rows of the raw table.</source>
        <translation>Це перші рядки початкової таблиці.</translation>
    </message>
</context>
<context>
    <name>plab::DataPanel</name>
    <message>
        <source>Data</source>
        <translation>Дані</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>Вимкнути</translation>
    </message>
    <message>
        <source>Train on the features as they are</source>
        <translation>Навчати на ознаках як є</translation>
    </message>
    <message>
        <source>Rows that it cannot take: %1</source>
        <translation>Непридатних рядків: %1</translation>
    </message>
    <message>
        <source>Test rows: %1</source>
        <translation>Тестових рядків: %1</translation>
    </message>
    <message>
        <source>Held back to test: %1</source>
        <translation>Відкладено для тесту: %1</translation>
    </message>
</context>
<context>
    <name>plab::Document</name>
    <message>
        <source>Save the lesson</source>
        <translation>Зберегти урок</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Збережено як %1</translation>
    </message>
    <message>
        <source>Your scenes or your own data have changes that are not saved.</source>
        <translation>У ваших сценах або даних є незбережені зміни.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Зберегти</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Не зберігати</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>The program ended last time with work that was not saved.</source>
        <translation>Минулого разу програма завершилася з незбереженою роботою.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Відновити</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Вилучити</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>Спитати згодом</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1”. Replacing it loses those changes.</source>
        <translation>Інше вікно або програма змінили «%1». Якщо замінити файл, ці зміни буде втрачено.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Зберегти як…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Замінити</translation>
    </message>
    <message>
        <source>Your table has columns that are not in use: %1. Keep them in the file? They can then be chosen later, and anyone who gets the file can read them.</source>
        <translation>У вашій таблиці є невикористані стовпці: %1. Залишити їх у файлі? Тоді їх можна буде обрати згодом, і їх прочитає кожен, хто отримає файл.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Залишити</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Не зберігати</translation>
    </message>
</context>
<context>
    <name>plab::EpochChart</name>
    <message>
        <source>Epoch</source>
        <translation>Епоха</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>Епоха %1</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>завершено</translation>
    </message>
</context>
<context>
    <name>plab::ExportDialog</name>
    <message>
        <source>Export a picture</source>
        <translation>Експорт зображення</translation>
    </message>
    <message>
        <source>PNG: pixels</source>
        <translation>PNG: пікселі</translation>
    </message>
    <message>
        <source>SVG: sharp at any size</source>
        <translation>SVG: чітко в будь-якому розмірі</translation>
    </message>
    <message>
        <source>PDF: for print</source>
        <translation>PDF: для друку</translation>
    </message>
    <message>
        <source>GIF: the whole run, animated</source>
        <translation>GIF: усе навчання, анімоване</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Що</translation>
    </message>
    <message>
        <source>The whole window, at its own size</source>
        <translation>Усе вікно у власному розмірі</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Як</translation>
    </message>
    <message>
        <source>Width × height</source>
        <translation>Ширина × висота</translation>
    </message>
    <message>
        <source>Keep the dark theme</source>
        <translation>Зберегти темну тему</translation>
    </message>
    <message>
        <source>Otherwise the picture is light, for paper and slides</source>
        <translation>Інакше зображення світле, для паперу й слайдів</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Зберегти…</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>Копіювати в буфер</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Give the size as width × height, each from %1 to %2.</source>
        <translation>Задайте розмір як ширина × висота, кожна від %1 до %2.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Зображення в буфері обміну.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Збережено як %1</translation>
    </message>
    <message>
        <source>Making the animation…</source>
        <translation>Створення анімації…</translation>
    </message>
</context>
<context>
    <name>plab::FeaturesTopic</name>
    <message>
        <source>In feature space: a straight line</source>
        <translation>У просторі ознак: пряма</translation>
    </message>
    <message>
        <source>The same boundary on the original plane</source>
        <translation>Та сама межа на початковій площині</translation>
    </message>
    <message>
        <source>Training on the new features…</source>
        <translation>Навчання на нових ознаках…</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>Перетворення ознак</translation>
    </message>
    <message>
        <source>change of feature map</source>
        <translation>зміна перетворення ознак</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Результату ще немає</translation>
    </message>
    <message>
        <source>A line separates these features</source>
        <translation>Ці ознаки лінійно роздільні</translation>
    </message>
    <message>
        <source>No line separates these features</source>
        <translation>Ці ознаки не розділяє жодна пряма</translation>
    </message>
    <message>
        <source>The neuron sees x₁ and x₂ as they are. Choose a map above to give it other inputs.</source>
        <translation>Нейрон бачить x₁ і x₂ як є. Оберіть перетворення, щоб дати йому інші входи.</translation>
    </message>
    <message>
        <source>Scaling changes the pace of training, never whether a line exists.</source>
        <translation>Масштаб змінює темп навчання, але не те, чи існує пряма.</translation>
    </message>
    <message>
        <source>r² is large when x₁ is far above x₂ and when it is far below, so one line can cut off both ends.</source>
        <translation>r² велике, коли x₁ набагато більше або набагато менше за x₂, тож одна пряма відтинає обидва краї.</translation>
    </message>
    <message>
        <source>The product is large only when both inputs are, which is enough to solve XOR.</source>
        <translation>Добуток великий, лише коли великі обидва входи, і цього досить для XOR.</translation>
    </message>
    <message>
        <source>A straight line between squares is an ellipse or a hyperbola round the origin.</source>
        <translation>Пряма між квадратами — це еліпс або гіпербола навколо початку координат.</translation>
    </message>
    <message>
        <source>x%1: less its mean %2, divided by %3</source>
        <translation>x%1: мінус середнє %2, поділено на %3</translation>
    </message>
    <message>
        <source>Rows left out: %1 (numbers %2). A logarithm needs a ratio above zero.</source>
        <translation>Пропущено рядків: %1 (номери %2). Для логарифма частка має бути додатною.</translation>
    </message>
    <message>
        <source>Rows left out: %1 (numbers %2). Their new features are too large to hold.</source>
        <translation>Пропущено рядків: %1 (номери %2). Їхні нові ознаки завеликі.</translation>
    </message>
    <message>
        <source>Nothing to train on</source>
        <translation>Немає на чому вчитися</translation>
    </message>
    <message>
        <source>Corrections per epoch: %1</source>
        <translation>Виправлень за епоху: %1</translation>
    </message>
    <message>
        <source>Converges at epoch %1</source>
        <translation>Зупиняється сам в епосі %1</translation>
    </message>
    <message>
        <source>Rows wrong: %1 of %2</source>
        <translation>Помилок: %1 з %2</translation>
    </message>
    <message>
        <source>the pocket&apos;s line, up to epoch %1</source>
        <translation>найкраща межа до епохи %1</translation>
    </message>
    <message>
        <source>The pocket&apos;s budget was reached after %1 corrections.</source>
        <translation>Бюджет кишені вичерпано; виправлень: %1.</translation>
    </message>
    <message>
        <source>Only one class is left</source>
        <translation>Лишився тільки один клас</translation>
    </message>
    <message>
        <source>Train with it</source>
        <translation>Навчати з ним</translation>
    </message>
    <message>
        <source>This scene only shows the map here. Use it on the Train page too.</source>
        <translation>Ця сцена показує перетворення лише тут. Застосувати його й на сторінці навчання.</translation>
    </message>
    <message>
        <source>A second run, without rows %1, converges.</source>
        <translation>Другий запуск, без рядків %1, зупиняється сам.</translation>
    </message>
</context>
<context>
    <name>plab::GatesPage</name>
    <message>
        <source>One neuron as a gate</source>
        <translation>Нейрон як елемент</translation>
    </message>
    <message>
        <source>XOR with three neurons</source>
        <translation>XOR із трьох нейронів</translation>
    </message>
    <message>
        <source>Two lines on the listings</source>
        <translation>Дві межі для оголошень</translation>
    </message>
    <message>
        <source>A network that learns</source>
        <translation>Мережа, що навчається</translation>
    </message>
</context>
<context>
    <name>plab::GeneratorPanel</name>
    <message>
        <source>Generate</source>
        <translation>Згенерувати</translation>
    </message>
    <message>
        <source>Choose a kind…</source>
        <translation>Оберіть вид…</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Рядки</translation>
    </message>
    <message>
        <source>Baits, %</source>
        <translation>Приманок, %</translation>
    </message>
    <message>
        <source>Dear among baits, %</source>
        <translation>З них дорогих, %</translation>
    </message>
    <message>
        <source>Price noise, %</source>
        <translation>Шум ціни, %</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Проміжок</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Шум</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Інша</translation>
    </message>
    <message>
        <source>Other rows by the same recipe</source>
        <translation>Інші рядки за тим самим рецептом</translation>
    </message>
    <message>
        <source>The letter of class +1</source>
        <translation>Літера класу +1</translation>
    </message>
    <message>
        <source>The letter of class −1</source>
        <translation>Літера класу −1</translation>
    </message>
</context>
<context>
    <name>plab::HiddenSpace</name>
    <message>
        <source>Hidden space</source>
        <translation>Прихований простір</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Входи</translation>
    </message>
</context>
<context>
    <name>plab::HomeworkDialog</name>
    <message>
        <source>Homework</source>
        <translation>Домашнє завдання</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Save this run as a worksheet…</source>
        <translation>Зберегти цей запуск як завдання…</translation>
    </message>
    <message>
        <source>The same seed gives the same numbered problems on any computer.</source>
        <translation>Те саме зерно дає ті самі пронумеровані задачі на будь-якому комп’ютері.</translation>
    </message>
    <message>
        <source>For a class</source>
        <translation>Для групи</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Студентів</translation>
    </message>
    <message>
        <source>Save the worksheets and their key…</source>
        <translation>Зберегти завдання й відповіді…</translation>
    </message>
    <message>
        <source>For a student</source>
        <translation>Для студента</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Open it, and predict each step</source>
        <translation>Відкрити й передбачати кроки</translation>
    </message>
    <message>
        <source>Your own problem</source>
        <translation>Ваша власна задача</translation>
    </message>
    <message>
        <source>It needs Rosenblatt&apos;s rule, on two features and at most %1 rows, with no margin and no shuffling.</source>
        <translation>Потрібне правило Розенблатта, дві ознаки й щонайбільше %1 рядків, без запасу й перемішування.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>Введіть ціле число від %1 до %2.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Збережено як %1</translation>
    </message>
    <message>
        <source>Save the worksheets</source>
        <translation>Зберегти завдання</translation>
    </message>
    <message>
        <source>Save the key</source>
        <translation>Зберегти відповіді</translation>
    </message>
    <message>
        <source>The key needs a file of its own. It was not saved.</source>
        <translation>Відповідям потрібен окремий файл. Їх не збережено.</translation>
    </message>
    <message>
        <source>Problem %1 of seed %2</source>
        <translation>Задача %1, зерно %2</translation>
    </message>
</context>
<context>
    <name>plab::ImportDialog</name>
    <message>
        <source>Use this data</source>
        <translation>Узяти ці дані</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>Відкрити таблицю</translation>
    </message>
    <message>
        <source>The first rows of the table</source>
        <translation>Перші рядки таблиці</translation>
    </message>
    <message>
        <source>The lines that are left out</source>
        <translation>Пропущені рядки</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Оберіть…</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Кирилиця</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>Західноєвропейське</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Центральноєвропейське</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Китайське спрощене</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Китайське традиційне</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Японське</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Юнікод</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодування</translation>
    </message>
    <message>
        <source>Feature x₁</source>
        <translation>Ознака x₁</translation>
    </message>
    <message>
        <source>Feature x₂</source>
        <translation>Ознака x₂</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Мітка</translation>
    </message>
    <message>
        <source>▲ Class +1</source>
        <translation>▲ Клас +1</translation>
    </message>
    <message>
        <source>● Class −1</source>
        <translation>● Клас −1</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Десятковий знак</translation>
    </message>
    <message>
        <source>Point, as in 1,234.5</source>
        <translation>Крапка, як у 1,234.5</translation>
    </message>
    <message>
        <source>Comma, as in 1.234,5</source>
        <translation>Кома, як у 1.234,5</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Читання таблиці…</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Стовпець %1</translation>
    </message>
    <message>
        <source>All other classes</source>
        <translation>Усі інші класи</translation>
    </message>
    <message>
        <source>Rows left out for a missing or unreadable value: %1. Lines: %2</source>
        <translation>Пропущено через відсутнє або нечитабельне значення: %1. Рядки: %2</translation>
    </message>
    <message>
        <source>Rows left out as being of another class: %1. Lines: %2</source>
        <translation>Пропущено як інший клас: %1. Рядки: %2</translation>
    </message>
    <message>
        <source>No row is left out.</source>
        <translation>Жодного рядка не пропущено.</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>Стандартизувати</translation>
    </message>
    <message>
        <source>Shift and scale each feature to mean 0 and deviation 1</source>
        <translation>Звести кожну ознаку до середнього 0 і відхилення 1</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Перемішувати</translation>
    </message>
    <message>
        <source>Visit the rows in a new order each epoch</source>
        <translation>Щоепохи обходити рядки в новому порядку</translation>
    </message>
    <message>
        <source>Standardised, the run converges. On the raw values it does not.</source>
        <translation>Зі стандартизацією навчання зупиняється само, а на початкових значеннях — ні.</translation>
    </message>
    <message>
        <source>Standardised, the run ends with %1 rows wrong. On the raw values it ends with %2.</source>
        <translation>Помилок у кінці зі стандартизацією: %1. На початкових значеннях: %2.</translation>
    </message>
    <message>
        <source>The features</source>
        <translation>Ознаки</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Аркуш</translation>
    </message>
    <message>
        <source>Every feature</source>
        <translation>Усі ознаки</translation>
    </message>
    <message>
        <source>A pair</source>
        <translation>Пара</translation>
    </message>
    <message>
        <source>Train on all the ticked columns</source>
        <translation>Навчати на всіх позначених стовпцях</translation>
    </message>
    <message>
        <source>Two features make a plane, on which every page works</source>
        <translation>Дві ознаки утворюють площину, на якій працюють усі сторінки</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Ознаки</translation>
    </message>
    <message>
        <source>The pair that tells the classes apart best: %1 and %2.</source>
        <translation>Пара, що найкраще розрізняє класи: %1 і %2.</translation>
    </message>
</context>
<context>
    <name>plab::LessonBar</name>
    <message>
        <source>Previous scene</source>
        <translation>Попередня сцена</translation>
    </message>
    <message>
        <source>Next scene. Page Down steps through this one first.</source>
        <translation>Наступна сцена. Page Down спершу проходить цю.</translation>
    </message>
    <message>
        <source>Reset scene</source>
        <translation>Скинути сцену</translation>
    </message>
    <message>
        <source>Go on exploring from here, without the lesson</source>
        <translation>Досліджувати далі звідси, без уроку</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Вийти з уроку</translation>
    </message>
</context>
<context>
    <name>plab::LessonController</name>
    <message>
        <source>change of scene</source>
        <translation>перехід до сцени</translation>
    </message>
    <message>
        <source>This is the end of the lesson.</source>
        <translation>Це кінець уроку.</translation>
    </message>
    <message>
        <source>A lesson holds at most %1 scenes.</source>
        <translation>Найбільша кількість сцен в уроці: %1.</translation>
    </message>
    <message>
        <source>New scene</source>
        <translation>Нова сцена</translation>
    </message>
    <message>
        <source>new scene</source>
        <translation>нова сцена</translation>
    </message>
    <message>
        <source>change of a scene</source>
        <translation>зміна сцени</translation>
    </message>
    <message>
        <source>move of a scene</source>
        <translation>переміщення сцени</translation>
    </message>
    <message>
        <source>deletion of a scene</source>
        <translation>вилучення сцени</translation>
    </message>
</context>
<context>
    <name>plab::LinesTopic</name>
    <message>
        <source>How each method does</source>
        <translation>Результати методів</translation>
    </message>
    <message>
        <source>Training as scikit-learn does…</source>
        <translation>Навчання як у scikit-learn…</translation>
    </message>
    <message>
        <source>Fitting logistic regression…</source>
        <translation>Добір логістичної регресії…</translation>
    </message>
    <message>
        <source>Filling the pocket…</source>
        <translation>Наповнення кишені…</translation>
    </message>
    <message>
        <source>Searching for the best line…</source>
        <translation>Пошук найкращої прямої…</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>немає результату</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>скасовано</translation>
    </message>
    <message>
        <source>working…</source>
        <translation>триває…</translation>
    </message>
    <message>
        <source>There are no rows yet.</source>
        <translation>Рядків ще немає.</translation>
    </message>
    <message>
        <source>Pick a method in the table to ring its wrong rows.</source>
        <translation>Оберіть метод у таблиці, щоб обвести його помилки.</translation>
    </message>
    <message>
        <source>test wrong</source>
        <translation>на тесті</translation>
    </message>
</context>
<context>
    <name>plab::LogisticTopic</name>
    <message>
        <source>C · trust in the data</source>
        <translation>C · довіра до даних</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Поріг</translation>
    </message>
    <message>
        <source>The most suspicious rows</source>
        <translation>Найпідозріліші рядки</translation>
    </message>
    <message>
        <source>Fitting logistic regression…</source>
        <translation>Добір логістичної регресії…</translation>
    </message>
    <message>
        <source>change of C</source>
        <translation>зміна C</translation>
    </message>
    <message>
        <source>C must be greater than 0.</source>
        <translation>C має бути більшим за 0.</translation>
    </message>
    <message>
        <source>change of the threshold</source>
        <translation>зміна порога</translation>
    </message>
    <message>
        <source>The threshold is a probability: above 0 and below 1.</source>
        <translation>Поріг — це ймовірність: більша за 0 і менша за 1.</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Логістична регресія</translation>
    </message>
    <message>
        <source>A small C keeps the weights small, so the probability changes gently.</source>
        <translation>Мале C тримає ваги малими, тож імовірність змінюється плавно.</translation>
    </message>
    <message>
        <source>A lower threshold catches more, and raises more false alarms.</source>
        <translation>Нижчий поріг ловить більше, але дає більше хибних тривог.</translation>
    </message>
    <message>
        <source>No fit yet</source>
        <translation>Ще не дібрано</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>рядок %1</translation>
    </message>
    <message>
        <source>p = 1 / (1 + exp(−z)), the chance of “%1”</source>
        <translation>p = 1 / (1 + exp(−z)) — імовірність класу «%1»</translation>
    </message>
    <message>
        <source>C = %1</source>
        <translation>C = %1</translation>
    </message>
    <message>
        <source>Rows wrong at threshold %1: %2</source>
        <translation>Помилок за порога %1: %2</translation>
    </message>
    <message>
        <source>Caught: %1 · missed: %2 · false alarms: %3</source>
        <translation>Спіймано: %1 · пропущено: %2 · хибних тривог: %3</translation>
    </message>
    <message>
        <source>No row reaches the threshold.</source>
        <translation>Жоден рядок не сягає порога.</translation>
    </message>
    <message>
        <source>row</source>
        <translation>рядок</translation>
    </message>
    <message>
        <source>shade: probability</source>
        <translation>відтінок — імовірність</translation>
    </message>
    <message>
        <source>The rows most surely “%1”</source>
        <translation>Найпевніше «%1»</translation>
    </message>
</context>
<context>
    <name>plab::NamesPanel</name>
    <message>
        <source>The name of %1</source>
        <translation>Назва для %1</translation>
    </message>
    <message>
        <source>Picture width</source>
        <translation>Ширина зображення</translation>
    </message>
    <message>
        <source>If the features are the pixels of a picture, line by line: how many make a line. 0 if they are not.</source>
        <translation>Якщо ознаки — це пікселі зображення, лінія за лінією: скільки їх у лінії. 0, якщо це не так.</translation>
    </message>
    <message>
        <source>The width must divide the %1 features evenly, or be 0 for no picture.</source>
        <translation>Ширина має ділити кількість ознак (%1) без остачі або дорівнювати 0, якщо це не зображення.</translation>
    </message>
</context>
<context>
    <name>plab::NeedsPlaneCard</name>
    <message>
        <source>Choose two features…</source>
        <translation>Вибрати дві ознаки…</translation>
    </message>
    <message>
        <source>A plane needs two features, and this data has %1.</source>
        <translation>Для площини потрібні дві ознаки, а в цих даних їх %1.</translation>
    </message>
    <message>
        <source>The Train page works with any number of them.</source>
        <translation>Сторінка «Навчання» працює з будь-якою їх кількістю.</translation>
    </message>
</context>
<context>
    <name>plab::NetworkTopic</name>
    <message>
        <source>Loss</source>
        <translation>Втрати</translation>
    </message>
    <message>
        <source>Loss: how far off the answers are</source>
        <translation>Втрати: міра похибки відповідей</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Дані</translation>
    </message>
    <message>
        <source>XOR gate</source>
        <translation>Елемент XOR</translation>
    </message>
    <message>
        <source>All listings</source>
        <translation>Усі оголошення</translation>
    </message>
    <message>
        <source>The Train page&apos;s data</source>
        <translation>Дані сторінки «Навчання»</translation>
    </message>
    <message>
        <source>change of data</source>
        <translation>зміна даних</translation>
    </message>
    <message>
        <source>change of the rate</source>
        <translation>зміна кроку η</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>Приховані нейрони</translation>
    </message>
    <message>
        <source>Seed of the start</source>
        <translation>Зерно старту</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Епохи</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Скинути</translation>
    </message>
    <message>
        <source>Back to the network&apos;s own settings</source>
        <translation>Повернути типові налаштування мережі</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>скидання</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Мережа</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Навчання</translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation>Ще не навчено</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>Навчання…</translation>
    </message>
    <message>
        <source>border</source>
        <translation>межа</translation>
    </message>
    <message>
        <source>hidden lines</source>
        <translation>приховані межі</translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation>Епоха %1 з %2</translation>
    </message>
    <message>
        <source>Rows wrong: %1 of %2</source>
        <translation>Помилок: %1 з %2</translation>
    </message>
    <message>
        <source>Loss: %1</source>
        <translation>Втрати: %1</translation>
    </message>
    <message>
        <source>Each hidden unit is a line with a soft step, tanh. In every epoch, backpropagation nudges all the weights to lower the loss.</source>
        <translation>Прихований нейрон — це пряма з м’якою сходинкою, tanh. Щоепохи зворотне поширення трохи змінює всі ваги, щоб зменшити втрати.</translation>
    </message>
    <message>
        <source>Ends with every row right</source>
        <translation>Наприкінці всі рядки правильні</translation>
    </message>
    <message>
        <source>Gets stuck. Rows wrong: %1</source>
        <translation>Застрягає. Помилок: %1</translation>
    </message>
    <message>
        <source>The loss has stopped falling. Another seed or more units may help.</source>
        <translation>Втрати вже не спадають. Може допомогти інше зерно або більше нейронів.</translation>
    </message>
    <message>
        <source>Stops at the last epoch. Rows wrong: %1</source>
        <translation>Епохи скінчилися. Помилок: %1</translation>
    </message>
    <message>
        <source>More epochs may help.</source>
        <translation>Може допомогти більше епох.</translation>
    </message>
    <message>
        <source>Still training, at epoch %1</source>
        <translation>Ще навчається, епоха %1</translation>
    </message>
    <message>
        <source>Inputs are scaled to mean 0 and deviation 1 for training. The plane shows the original units.</source>
        <translation>Для навчання входи зведено до середнього 0 і відхилення 1. Площина — у початкових одиницях.</translation>
    </message>
    <message>
        <source>η · learning rate</source>
        <translation>η · крок</translation>
    </message>
    <message>
        <source>Rows wrong: counting…</source>
        <translation>Помилок: рахую…</translation>
    </message>
    <message>
        <source>It learns from a sample of both classes: %1 of %2 rows. The loss is that of the sample.</source>
        <translation>Мережа вчиться на вибірці з обох класів: рядків %1 з %2. Втрати — на цій вибірці.</translation>
    </message>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>Введіть ціле число від %1 до %2.</translation>
    </message>
    <message>
        <source>change of the network</source>
        <translation>зміна мережі</translation>
    </message>
</context>
<context>
    <name>plab::NeuronSliders</name>
    <message>
        <source>b · bias</source>
        <translation>b · зсув</translation>
    </message>
    <message>
        <source>b · bias, which is −θ</source>
        <translation>b · зсув, тобто −θ</translation>
    </message>
</context>
<context>
    <name>plab::NeuronView</name>
    <message>
        <source>The weights, and every row at its z</source>
        <translation>Ваги й усі рядки на своїх z</translation>
    </message>
    <message>
        <source>z of every row: the boundary is at 0</source>
        <translation>z кожного рядка: межа проходить через 0</translation>
    </message>
</context>
<context>
    <name>plab::NumberField</name>
    <message>
        <source>“%1” is not a usable number, so nothing was changed.</source>
        <translation>«%1» не є придатним числом, тож нічого не змінено.</translation>
    </message>
</context>
<context>
    <name>plab::OneNeuronTopic</name>
    <message>
        <source>change of the truth table</source>
        <translation>зміна таблиці істинності</translation>
    </message>
    <message>
        <source>change of the start</source>
        <translation>зміна старту</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Нулі</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Навмання</translation>
    </message>
    <message>
        <source>Start with random numbers between −1 and 1</source>
        <translation>Почати з випадкових чисел від −1 до 1</translation>
    </message>
    <message>
        <source>Click an input to switch it. Drag a number on the diagram to change it. Click the wanted outputs to make any gate.</source>
        <translation>Клацніть вхід, щоб перемкнути. Тягніть число на схемі, щоб змінити. Клацайте бажані виходи, щоб скласти будь-який елемент.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Елемент</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>Нейрон</translation>
    </message>
    <message>
        <source>Learn it from</source>
        <translation>Навчити зі старту</translation>
    </message>
    <message>
        <source>change of the gate</source>
        <translation>зміна елемента</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Вручну</translation>
    </message>
    <message>
        <source>Learn it</source>
        <translation>Навчити</translation>
    </message>
    <message>
        <source>Set the weights yourself</source>
        <translation>Задайте ваги самі</translation>
    </message>
    <message>
        <source>Let the perceptron rule find the weights</source>
        <translation>Хай ваги знайде правило перцептрона</translation>
    </message>
    <message>
        <source>Threshold θ</source>
        <translation>Поріг θ</translation>
    </message>
    <message>
        <source>Bias b</source>
        <translation>Зсув b</translation>
    </message>
    <message>
        <source>The neuron fires when w·x &gt; θ</source>
        <translation>Нейрон спрацьовує, коли w·x &gt; θ</translation>
    </message>
    <message>
        <source>The same neuron: it fires when w·x + b &gt; 0, with b = −θ</source>
        <translation>Той самий нейрон: спрацьовує, коли w·x + b &gt; 0, де b = −θ</translation>
    </message>
    <message>
        <source>change of the neuron</source>
        <translation>зміна нейрона</translation>
    </message>
    <message>
        <source>After the correction:</source>
        <translation>Після виправлення:</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>вихід %1</translation>
    </message>
    <message>
        <source>θ · threshold</source>
        <translation>θ · поріг</translation>
    </message>
    <message>
        <source>b · bias, which is −θ</source>
        <translation>b · зсув, тобто −θ</translation>
    </message>
    <message>
        <source>input now</source>
        <translation>поточний вхід</translation>
    </message>
    <message>
        <source>the diagonals cross</source>
        <translation>діагоналі перетинаються</translation>
    </message>
    <message>
        <source>Start with the weights and the bias at 0</source>
        <translation>Почати з нульових ваг і зсуву</translation>
    </message>
</context>
<context>
    <name>plab::Page</name>
    <message>
        <source>Train</source>
        <translation>Навчання</translation>
    </message>
    <message>
        <source>Gates and layers</source>
        <translation>Логіка й шари</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Порівняння</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Чому</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Дані</translation>
    </message>
</context>
<context>
    <name>plab::PictureGallery</name>
    <message>
        <source>The rows as pictures</source>
        <translation>Рядки як зображення</translation>
    </message>
</context>
<context>
    <name>plab::PlaneCard</name>
    <message>
        <source>Show every row</source>
        <translation>Показати всі рядки</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Віддалити</translation>
    </message>
    <message>
        <source>Back to the opening view</source>
        <translation>Повернути початковий вигляд</translation>
    </message>
    <message>
        <source>wrong now</source>
        <translation>помилка</translation>
    </message>
    <message>
        <source>Zoom. The wheel zooms too, and dragging pans.</source>
        <translation>Масштаб. Коліщатко теж масштабує, а перетягування зсуває.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Наблизити</translation>
    </message>
    <message>
        <source>Keep a magnifier beside the plane</source>
        <translation>Тримати лупу поруч із площиною</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>рядок %1</translation>
    </message>
    <message>
        <source>Features: %1</source>
        <translation>Ознаки: %1</translation>
    </message>
    <message>
        <source>lines tried</source>
        <translation>випробувані</translation>
    </message>
    <message>
        <source>line before</source>
        <translation>попередня межа</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>запас</translation>
    </message>
    <message>
        <source>wrong test row</source>
        <translation>помилка на тестовому</translation>
    </message>
    <message>
        <source>hollow: test rows</source>
        <translation>порожні: тестові рядки</translation>
    </message>
</context>
<context>
    <name>plab::PlaneView</name>
    <message>
        <source>The plane</source>
        <translation>Площина</translation>
    </message>
</context>
<context>
    <name>plab::PredictionCard</name>
    <message>
        <source>Check</source>
        <translation>Перевірити</translation>
    </message>
    <message>
        <source>The line stays</source>
        <translation>Межа лишається</translation>
    </message>
    <message>
        <source>It is corrected</source>
        <translation>Буде виправлення</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>Наступний рядок</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>Навчання завершено.</translation>
    </message>
    <message>
        <source>Press Home to start again.</source>
        <translation>Натисніть Home, щоб почати знову.</translation>
    </message>
    <message>
        <source>Well predicted</source>
        <translation>Правильно</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Не зовсім</translation>
    </message>
    <message>
        <source>Here z is exactly 0, and this tie rule corrects every such row.</source>
        <translation>Тут z дорівнює рівно 0, а за цим правилом такий рядок завжди виправляють.</translation>
    </message>
    <message>
        <source>Here z is exactly 0, which this tie rule answers as %1, while y = %2.</source>
        <translation>Тут z дорівнює рівно 0, що за цим правилом дає відповідь %1, а y = %2.</translation>
    </message>
    <message>
        <source>The sign of z differs from y = %1, so the row is corrected.</source>
        <translation>Знак z відрізняється від y = %1, тож рядок виправляють.</translation>
    </message>
    <message>
        <source>The sign of z agrees with y = %1, so nothing changes.</source>
        <translation>Знак z збігається з y = %1, тож ніщо не змінюється.</translation>
    </message>
    <message>
        <source>You moved the wrong way: the step has the sign of y, and y = %1.</source>
        <translation>Не в той бік: поправка має знак y, а y = %1.</translation>
    </message>
    <message>
        <source>You left out the rate: each step is multiplied by η = %1.</source>
        <translation>Ви забули крок: кожну поправку множать на η = %1.</translation>
    </message>
    <message>
        <source>The weights are right. The bias&apos;s step is multiplied by η = %1 too.</source>
        <translation>Ваги правильні. Поправку зсуву теж множать на η = %1.</translation>
    </message>
    <message>
        <source>You left out x: each weight moves by η·y times its own input.</source>
        <translation>Ви забули x: кожна вага змінюється на η·y, помножене на її вхід.</translation>
    </message>
    <message>
        <source>The weights are right, but you left out the bias: it moves by η·y.</source>
        <translation>Ваги правильні, але ви забули зсув: він змінюється на η·y.</translation>
    </message>
    <message>
        <source>The weights are right, but the bias is fixed in this run.</source>
        <translation>Ваги правильні, але зсув тут сталий.</translation>
    </message>
    <message>
        <source>Check the sum for %1: you gave %2.</source>
        <translation>Перевірте суму для %1: ви дали %2.</translation>
    </message>
    <message>
        <source>Stop predicting</source>
        <translation>Завершити передбачення</translation>
    </message>
    <message>
        <source>What are the numbers after the correction? Give up to %1 decimal places, and round no further.</source>
        <translation>Якими будуть числа після виправлення? Не округлюйте грубіше, ніж до %1 знаків після коми.</translation>
    </message>
    <message>
        <source>The right sums, but rounded too far. Give %1 decimal places.</source>
        <translation>Обчислено правильно, але надто округлено. Потрібно знаків після коми: %1.</translation>
    </message>
    <message>
        <source>Predicting is for Rosenblatt&apos;s rule with no margin, on two features.</source>
        <translation>Передбачення працює для правила Розенблатта без запасу, на двох ознаках.</translation>
    </message>
</context>
<context>
    <name>plab::Presenter</name>
    <message>
        <source>Presenting a lesson</source>
        <translation>Показ уроку</translation>
    </message>
</context>
<context>
    <name>plab::ProbePanel</name>
    <message>
        <source>◆ A new row</source>
        <translation>◆ Новий рядок</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Прибрати</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Рік</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Стан</translation>
    </message>
    <message>
        <source>Memory, GB</source>
        <translation>Пам’ять, ГБ</translation>
    </message>
    <message>
        <source>Price, UAH</source>
        <translation>Ціна, грн</translation>
    </message>
    <message>
        <source>A price is from 0 to %1 UAH.</source>
        <translation>Ціна має бути від 0 до %1 грн.</translation>
    </message>
    <message>
        <source>Describe a phone instead</source>
        <translation>Натомість описати телефон</translation>
    </message>
</context>
<context>
    <name>plab::RatioChart</name>
    <message>
        <source>Price ratios</source>
        <translation>Відношення</translation>
    </message>
    <message>
        <source>Listing price ÷ reference price</source>
        <translation>Ціна в оголошенні ÷ довідкова ціна</translation>
    </message>
    <message>
        <source>Cheap baits: %1</source>
        <translation>Дешеві приманки: %1</translation>
    </message>
    <message>
        <source>Honest: %1</source>
        <translation>Чесні: %1</translation>
    </message>
    <message>
        <source>Dear baits: %1</source>
        <translation>Дорогі приманки: %1</translation>
    </message>
    <message>
        <source>the gap</source>
        <translation>проміжок</translation>
    </message>
    <message>
        <source>Rows out of view: %1</source>
        <translation>Рядків поза графіком: %1</translation>
    </message>
</context>
<context>
    <name>plab::RawTable</name>
    <message>
        <source>The first rows of the raw table</source>
        <translation>Перші рядки початкової таблиці</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(порожньо)</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Рік</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Стан</translation>
    </message>
    <message>
        <source>Memory, GB</source>
        <translation>Пам’ять, ГБ</translation>
    </message>
    <message>
        <source>Price, UAH</source>
        <translation>Ціна, грн</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Клас</translation>
    </message>
</context>
<context>
    <name>plab::RowActions</name>
    <message>
        <source>Add a row</source>
        <translation>Додати рядок</translation>
    </message>
    <message>
        <source>Delete the selected rows</source>
        <translation>Вилучити вибрані рядки</translation>
    </message>
    <message>
        <source>Change the class of the selected rows</source>
        <translation>Змінити клас вибраних рядків</translation>
    </message>
    <message>
        <source>Visit the selected rows earlier</source>
        <translation>Обходити вибрані рядки раніше</translation>
    </message>
    <message>
        <source>Visit the selected rows later</source>
        <translation>Обходити вибрані рядки пізніше</translation>
    </message>
</context>
<context>
    <name>plab::RowModel</name>
    <message>
        <source>Row</source>
        <translation>Рядок</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Клас</translation>
    </message>
    <message>
        <source>Type a number, such as 2.5. The cell keeps its value.</source>
        <translation>Введіть число, як-от 2,5. Значення клітинки не змінено.</translation>
    </message>
</context>
<context>
    <name>plab::RowTable</name>
    <message>
        <source>The rows, in the order of training</source>
        <translation>Рядки в порядку навчання</translation>
    </message>
</context>
<context>
    <name>plab::SceneEditor</name>
    <message>
        <source>Scenes</source>
        <translation>Сцени</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>Add the window as a scene</source>
        <translation>Додати поточний вигляд як сцену</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Раніше</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Пізніше</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Вилучити</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>A line below it</source>
        <translation>Рядок під ним</translation>
    </message>
    <message>
        <source>Steps for each click</source>
        <translation>Кроків за натискання</translation>
    </message>
    <message>
        <source>Begins at: %1</source>
        <translation>Перший кадр: %1</translation>
    </message>
    <message>
        <source>Ends at: %1</source>
        <translation>Останній кадр: %1</translation>
    </message>
    <message>
        <source>Give this scene the window&apos;s data, settings, step unit and moment</source>
        <translation>Дати цій сцені дані, налаштування, одиницю кроку й момент із вікна</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Закінчити тут</translation>
    </message>
    <message>
        <source>The clicker goes on to the next scene from the moment now shown</source>
        <translation>Із показаного моменту пульт переходить до наступної сцени</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>Що показує сцена</translation>
    </message>
    <message>
        <source>The right-hand column</source>
        <translation>Права колонка</translation>
    </message>
    <message>
        <source>The step&apos;s arithmetic</source>
        <translation>Обчислення кроку</translation>
    </message>
    <message>
        <source>The chart</source>
        <translation>Графік</translation>
    </message>
    <message>
        <source>The outcome</source>
        <translation>Підсумок</translation>
    </message>
    <message>
        <source>The timeline</source>
        <translation>Шкала часу</translation>
    </message>
    <message>
        <source>Keep back how the run ends until it does</source>
        <translation>Не розкривати підсумок до кінця</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>старт</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>кінець</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>крок %1</translation>
    </message>
    <message>
        <source>correction %1</source>
        <translation>виправлення %1</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>епоха %1</translation>
    </message>
    <message>
        <source>Insert a figure of the run…</source>
        <translation>Вставити число з навчання…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Додати</translation>
    </message>
    <message>
        <source>Close the scene editor</source>
        <translation>Закрити редактор сцен</translation>
    </message>
    <message>
        <source>Clicks: over %1</source>
        <translation>Клацань: понад %1</translation>
    </message>
    <message>
        <source>Clicks: %1</source>
        <translation>Клацань: %1</translation>
    </message>
    <message>
        <source>Begin here</source>
        <translation>Почати тут</translation>
    </message>
    <message>
        <source>Steps a click</source>
        <translation>Кроків за раз</translation>
    </message>
    <message>
        <source>The rows alone, with no line</source>
        <translation>Лише рядки, без межі</translation>
    </message>
    <message>
        <source>The planes of Side by side</source>
        <translation>Площини режиму «Поруч»</translation>
    </message>
    <message>
        <source>The box to draw in</source>
        <translation>Поле для малювання</translation>
    </message>
</context>
<context>
    <name>plab::SeedField</name>
    <message>
        <source>A seed is a whole number, 0 or more, of at most 15 digits.</source>
        <translation>Зерно — це ціле невід’ємне число, щонайбільше з 15 цифр.</translation>
    </message>
</context>
<context>
    <name>plab::SeparabilityTopic</name>
    <message>
        <source>No verdict yet</source>
        <translation>Висновку ще немає</translation>
    </message>
    <message>
        <source>outlines: hulls</source>
        <translation>контури: оболонки</translation>
    </message>
    <message>
        <source>widest strip</source>
        <translation>найширша смуга</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>рядок %1</translation>
    </message>
    <message>
        <source>A strip needs rows of both classes.</source>
        <translation>Для смуги потрібні рядки обох класів.</translation>
    </message>
    <message>
        <source>Stretch a rubber band round each class: its convex hull. The two do not touch, so a strip fits between them.</source>
        <translation>Натягніть гумку на кожен клас: це його опукла оболонка. Вони не торкаються, тож між ними вміщається смуга.</translation>
    </message>
    <message>
        <source>Widest margin: %1</source>
        <translation>Найбільший відступ: %1</translation>
    </message>
    <message>
        <source>from the line to rows %1</source>
        <translation>від межі до рядків %1</translation>
    </message>
    <message>
        <source>These rows alone prove it:</source>
        <translation>Це доводять уже ці рядки:</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Рядок %1</translation>
    </message>
    <message>
        <source>They are one point with two classes, and a line gives one point one answer.</source>
        <translation>Це одна точка з двома класами, а пряма дає точці одну відповідь.</translation>
    </message>
    <message>
        <source>One lies between two of the other class. A line that has those two on one side has it there too.</source>
        <translation>Один лежить між двома з іншого класу. Якщо ті два по один бік прямої, там і він.</translation>
    </message>
    <message>
        <source>The segments that join each class cross. The crossing would have to be on both sides of the line.</source>
        <translation>Відрізки між точками одного класу перетинаються. Точка перетину мала б бути з обох боків прямої.</translation>
    </message>
    <message>
        <source>One lies inside a triangle of the other class. A line that has the three corners on one side has it there too.</source>
        <translation>Один лежить у трикутнику іншого класу. Якщо три вершини по один бік прямої, там і він.</translation>
    </message>
    <message>
        <source>Novikoff&apos;s bound on corrections</source>
        <translation>Оцінка Новікова для виправлень</translation>
    </message>
    <message>
        <source>There are no rows yet.</source>
        <translation>Рядків ще немає.</translation>
    </message>
    <message>
        <source>It holds for Rosenblatt&apos;s rule with no margin, so it says nothing about this run.</source>
        <translation>Вона діє для правила Розенблатта без запасу, тож про цей запуск нічого не каже.</translation>
    </message>
    <message>
        <source>None: this bound needs a bias that learns, and here it is fixed.</source>
        <translation>Немає: оцінка потребує зсуву, що навчається, а тут він сталий.</translation>
    </message>
    <message>
        <source>None. Every line gets some row wrong, so every epoch makes a correction, whatever the start, the rate and the limit.</source>
        <translation>Немає. Кожна пряма десь помиляється, тож кожна епоха має виправлення за будь-якого старту, кроку η й ліміту.</translation>
    </message>
    <message>
        <source>At most %1 from this start</source>
        <translation>Щонайбільше %1 із цього старту</translation>
    </message>
    <message>
        <source>From zero: (R / γ)², at most %1</source>
        <translation>З нуля: (R / γ)², щонайбільше %1</translation>
    </message>
    <message>
        <source>R = %1 is the longest row and γ = %2 the margin, with each x extended by 1.</source>
        <translation>R = %1 — найбільша довжина вектора x, γ = %2 — відступ; кожен x доповнено одиницею.</translation>
    </message>
    <message>
        <source>The bound is loose because it assumes the worst every time: a row as long as the longest and as near the line as the nearest.</source>
        <translation>Оцінка груба, бо щоразу припускає найгірше: рядок найдовший і водночас найближчий до межі.</translation>
    </message>
    <message>
        <source>Still training…</source>
        <translation>Ще навчається…</translation>
    </message>
    <message>
        <source>This run made %1 and converged</source>
        <translation>Виправлень: %1; зупинився сам</translation>
    </message>
    <message>
        <source>This run made %1 and met its epoch limit</source>
        <translation>Виправлень: %1; досягнуто ліміту епох</translation>
    </message>
</context>
<context>
    <name>plab::SideBySideView</name>
    <message>
        <source>Corrections per epoch</source>
        <translation>Виправлень за епоху</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Виправлення</translation>
    </message>
    <message>
        <source>Thin lines: all that the rule tried in this epoch. Thick: where it stands.</source>
        <translation>Тонкі лінії — усі межі, випробувані в цій епосі. Товста — поточна.</translation>
    </message>
    <message>
        <source>One line settles, the other never will</source>
        <translation>Одна межа зупиняється, друга — ніколи</translation>
    </message>
    <message>
        <source>One rule and one start, on two sets of listings</source>
        <translation>Те саме правило й початок на двох наборах оголошень</translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation>Ще не навчено</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>старт</translation>
    </message>
    <message>
        <source>stopped after epoch %1</source>
        <translation>зупинка після епохи %1</translation>
    </message>
    <message>
        <source>corrections in epoch %1: %2</source>
        <translation>виправлень в епосі %1: %2</translation>
    </message>
    <message>
        <source>Rows wrong: %1</source>
        <translation>Помилок: %1</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Помилка</translation>
    </message>
</context>
<context>
    <name>plab::SigmoidChart</name>
    <message>
        <source>The sigmoid beside the step</source>
        <translation>Сигмоїда поруч зі сходинкою</translation>
    </message>
    <message>
        <source>step</source>
        <translation>сходинка</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation>сигмоїда</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>поріг</translation>
    </message>
</context>
<context>
    <name>plab::SignalDiagram</name>
    <message>
        <source>Neuron diagram</source>
        <translation>Схема нейрона</translation>
    </message>
    <message>
        <source>Switch input %1 between 0 and 1</source>
        <translation>Перемкнути вхід %1 між 0 і 1</translation>
    </message>
</context>
<context>
    <name>plab::StartMapView</name>
    <message>
        <source>The start map. The sliders for w₁ and w₂ choose a start too.</source>
        <translation>Карта стартів. Старт можна обрати й повзунками w₁ і w₂.</translation>
    </message>
    <message>
        <source>Epochs to converge</source>
        <translation>Епох до збіжності</translation>
    </message>
    <message>
        <source>Rows wrong at the limit</source>
        <translation>Помилок на ліміті</translation>
    </message>
    <message>
        <source>start</source>
        <translation>старт</translation>
    </message>
    <message>
        <source>now</source>
        <translation>зараз</translation>
    </message>
    <message>
        <source>Start at w = (%1, %2)</source>
        <translation>Старт у w = (%1, %2)</translation>
    </message>
    <message>
        <source>Converges at epoch %1</source>
        <translation>Зупиняється сам в епосі %1</translation>
    </message>
    <message>
        <source>Rows wrong at the limit: %1</source>
        <translation>Помилок на ліміті: %1</translation>
    </message>
</context>
<context>
    <name>plab::StepCard</name>
    <message>
        <source>Start lesson 1</source>
        <translation>Почати урок 1</translation>
    </message>
    <message>
        <source>A guided walk through these listings</source>
        <translation>Покрокова розповідь про ці оголошення</translation>
    </message>
    <message>
        <source>Each point is an advert for a used phone, and the perceptron must learn a line that tells the baits, which are scams, from the honest ones.</source>
        <translation>Кожна точка — оголошення про вживаний телефон, і перцептрон має знайти межу між чесними та приманками шахраїв.</translation>
    </message>
</context>
<context>
    <name>plab::StepModel</name>
    <message>
        <source>Step</source>
        <translation>Крок</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Рядок</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>помилка</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>виправлено</translation>
    </message>
    <message>
        <source>right</source>
        <translation>правильно</translation>
    </message>
</context>
<context>
    <name>plab::StepTableCard</name>
    <message>
        <source>Corrections</source>
        <translation>Виправлення</translation>
    </message>
    <message>
        <source>Every visit</source>
        <translation>Усі кроки</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>Copy the table, for a spreadsheet</source>
        <translation>Скопіювати таблицю для табличного редактора</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Експорт…</translation>
    </message>
    <message>
        <source>Save the table as CSV</source>
        <translation>Зберегти таблицю як CSV</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>The steps so far</source>
        <translation>Кроки дотепер</translation>
    </message>
    <message>
        <source>The last %1 of %2 steps</source>
        <translation>Останні %1 із %2 кроків</translation>
    </message>
    <message>
        <source>No steps yet: press → or End</source>
        <translation>Кроків ще немає: натисніть → або End</translation>
    </message>
    <message>
        <source>The table is too long to copy. Export it instead.</source>
        <translation>Таблиця задовга для копіювання. Експортуйте її.</translation>
    </message>
    <message>
        <source>The table is on the clipboard.</source>
        <translation>Таблицю скопійовано.</translation>
    </message>
    <message>
        <source>Export the steps</source>
        <translation>Експорт кроків</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Збережено як %1</translation>
    </message>
    <message>
        <source>Writing the steps…</source>
        <translation>Запис кроків…</translation>
    </message>
</context>
<context>
    <name>plab::TableImport</name>
    <message>
        <source>There is nothing to paste. Copy the cells of a table first.</source>
        <translation>Нічого вставляти. Спершу скопіюйте клітинки таблиці.</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Вставлена таблиця</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Читання таблиці…</translation>
    </message>
    <message>
        <source>Export the data</source>
        <translation>Експорт даних</translation>
    </message>
    <message>
        <source>The data is saved as %1.</source>
        <translation>Дані збережено як %1.</translation>
    </message>
    <message>
        <source>Saving the table…</source>
        <translation>Збереження таблиці…</translation>
    </message>
    <message>
        <source>change of the test rows</source>
        <translation>зміна тестових рядків</translation>
    </message>
    <message>
        <source>Test rows left out for a missing value or another class: %1</source>
        <translation>Тестових рядків пропущено через брак значення або інший клас: %1</translation>
    </message>
    <message>
        <source>The test rows are off. %1</source>
        <translation>Тестові рядки вимкнено. %1</translation>
    </message>
</context>
<context>
    <name>plab::TestPanel</name>
    <message>
        <source>Test rows</source>
        <translation>Тестові рядки</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>Вимкнути</translation>
    </message>
    <message>
        <source>Hold back a share</source>
        <translation>Відкласти частку</translation>
    </message>
    <message>
        <source>A fresh sample</source>
        <translation>Свіжа вибірка</translation>
    </message>
    <message>
        <source>Open a table…</source>
        <translation>Відкрити таблицю…</translation>
    </message>
    <message>
        <source>Held back, %</source>
        <translation>Відкладено, %</translation>
    </message>
    <message>
        <source>Hold back more than 0% and less than 100%.</source>
        <translation>Відкладіть більше ніж 0% і менше ніж 100%.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Інша</translation>
    </message>
    <message>
        <source>Other test rows</source>
        <translation>Інші тестові рядки</translation>
    </message>
</context>
<context>
    <name>plab::ThreeNeuronsTopic</name>
    <message>
        <source>Carry the points across</source>
        <translation>Перенести точки</translation>
    </message>
    <message>
        <source>Watch each point go from (x₁, x₂) to (h₁, h₂)</source>
        <translation>Подивіться, як кожна точка йде з (x₁, x₂) у (h₁, h₂)</translation>
    </message>
    <message>
        <source>change of the weights</source>
        <translation>зміна ваг</translation>
    </message>
    <message>
        <source>Every weight</source>
        <translation>Усі ваги</translation>
    </message>
    <message>
        <source>Hidden neuron h₁</source>
        <translation>Прихований нейрон h₁</translation>
    </message>
    <message>
        <source>Hidden neuron h₂</source>
        <translation>Прихований нейрон h₂</translation>
    </message>
    <message>
        <source>Output neuron</source>
        <translation>Вихідний нейрон</translation>
    </message>
    <message>
        <source>Load weights</source>
        <translation>Готові ваги</translation>
    </message>
    <message>
        <source>OR and NAND, with ±1</source>
        <translation>АБО та НЕ-І, ±1</translation>
    </message>
    <message>
        <source>As in the listings lesson: a neuron fires when z ≥ 0</source>
        <translation>Як в уроці про оголошення: нейрон спрацьовує, коли z ≥ 0</translation>
    </message>
    <message>
        <source>NAND and OR, with ±0.5</source>
        <translation>НЕ-І та АБО, ±0.5</translation>
    </message>
    <message>
        <source>As in the gates lesson: a neuron fires when z &gt; 0</source>
        <translation>Як в уроці про елементи: нейрон спрацьовує, коли z &gt; 0</translation>
    </message>
    <message>
        <source>Each hidden neuron draws one line, and together they cut out the ▲. Their answers move every point to (h₁, h₂), where one line is enough.</source>
        <translation>Кожен прихований нейрон проводить межу, і разом вони вирізають ▲. Їхні відповіді переносять точки в (h₁, h₂), де досить однієї прямої.</translation>
    </message>
    <message>
        <source>Move the hidden lines until no ▲ shares a spot with a ● in the hidden space. Then put the line there between them.</source>
        <translation>Рухайте приховані межі, доки в прихованому просторі жоден ▲ не збігатиметься з ●. Тоді проведіть там пряму між ними.</translation>
    </message>
    <message>
        <source>out:</source>
        <translation>вихід:</translation>
    </message>
</context>
<context>
    <name>plab::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Шкала часу</translation>
    </message>
    <message>
        <source>The whole run, epoch by epoch. Drag to move through it.</source>
        <translation>Усе навчання, епоха за епохою. Тягніть, щоб рухатися ним.</translation>
    </message>
</context>
<context>
    <name>plab::TopBar</name>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вигляд</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Full screen, with large text</source>
        <translation>На весь екран, великим шрифтом</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Нещодавні файли</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>Мова системи</translation>
    </message>
    <message>
        <source>Present where the window is</source>
        <translation>Показувати там, де вікно</translation>
    </message>
    <message>
        <source>Present on %1 (%2 × %3)</source>
        <translation>Показувати на %1 (%2 × %3)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Зміни</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Довідка</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Досліди</translation>
    </message>
</context>
<context>
    <name>plab::TrainPage</name>
    <message>
        <source>Side by side</source>
        <translation>Поруч</translation>
    </message>
    <message>
        <source>Show both sets of listings at once, epoch by epoch</source>
        <translation>Показати обидва набори оголошень разом, епоха за епохою</translation>
    </message>
    <message>
        <source>Left: the listings priced no higher than their reference. Right: all of them, with the baits that are too dear.</source>
        <translation>Ліворуч — оголошення з ціною, не вищою за довідкову. Праворуч — усі, разом із задорогими приманками.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Дані</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Відкріпити</translation>
    </message>
</context>
<context>
    <name>plab::Training</name>
    <message>
        <source>change of data</source>
        <translation>зміна даних</translation>
    </message>
    <message>
        <source>change of feature map</source>
        <translation>зміна перетворення ознак</translation>
    </message>
    <message>
        <source>change of learner</source>
        <translation>зміна правила</translation>
    </message>
    <message>
        <source>This feature map needs exactly two features.</source>
        <translation>Цьому перетворенню потрібні рівно дві ознаки.</translation>
    </message>
</context>
<context>
    <name>plab::TrainingPlane</name>
    <message>
        <source>row %1</source>
        <translation>рядок %1</translation>
    </message>
    <message>
        <source>move of the start line</source>
        <translation>переміщення стартової межі</translation>
    </message>
    <message>
        <source>start</source>
        <translation>старт</translation>
    </message>
</context>
<context>
    <name>plab::TrainingStrip</name>
    <message>
        <source>A pixel in a class&apos;s colour counts towards that class.</source>
        <translation>Піксель кольору класу свідчить за цей клас.</translation>
    </message>
    <message>
        <source>row %1: %2</source>
        <translation>рядок %1: %2</translation>
    </message>
    <message>
        <source>row %1: %2, called %3</source>
        <translation>рядок %1: %2, названо %3</translation>
    </message>
    <message>
        <source>dashed: before the change</source>
        <translation>пунктир: до зміни</translation>
    </message>
</context>
<context>
    <name>plab::Transport</name>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Рядок</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Виправлення</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Епоха</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>Крок:</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Швидкість</translation>
    </message>
    <message>
        <source>Previous epoch</source>
        <translation>Попередня епоха</translation>
    </message>
    <message>
        <source>Next epoch</source>
        <translation>Наступна епоха</translation>
    </message>
</context>
<context>
    <name>plab::TruthTableView</name>
    <message>
        <source>Truth table</source>
        <translation>Таблиця істинності</translation>
    </message>
    <message>
        <source>Switch the wanted output for x₁ = %1, x₂ = %2</source>
        <translation>Перемкнути бажаний вихід для x₁ = %1, x₂ = %2</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вихід</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Очікувано</translation>
    </message>
</context>
<context>
    <name>plab::TwoLinesTopic</name>
    <message>
        <source>h₁ · too cheap</source>
        <translation>h₁ · задешево</translation>
    </message>
    <message>
        <source>h₂ · too dear</source>
        <translation>h₂ · задорого</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Скинути</translation>
    </message>
    <message>
        <source>Back to the lesson&apos;s two lines</source>
        <translation>Повернути дві межі з уроку</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>скидання</translation>
    </message>
    <message>
        <source>move of a line</source>
        <translation>переміщення межі</translation>
    </message>
    <message>
        <source>h₁ says “too cheap” when</source>
        <translation>h₁ каже «задешево», коли</translation>
    </message>
    <message>
        <source>h₂ says “too dear” when</source>
        <translation>h₂ каже «задорого», коли</translation>
    </message>
    <message>
        <source>Bait if h₁ OR h₂</source>
        <translation>Приманка, якщо h₁ АБО h₂</translation>
    </message>
    <message>
        <source>Baits lie on both sides of the honest listings, so each side gets a neuron. Drag a line to shift it, or its arrow to turn it.</source>
        <translation>Приманки лежать з обох боків від чесних, тож кожен бік має свій нейрон. Тягніть межу, щоб зсунути, або стрілку, щоб повернути.</translation>
    </message>
    <message>
        <source>Rows wrong: %1 of %2</source>
        <translation>Помилок: %1 з %2</translation>
    </message>
    <message>
        <source>Baits missed: %1 · honest but flagged: %2</source>
        <translation>Пропущено приманок: %1 · хибних тривог: %2</translation>
    </message>
    <message>
        <source>Point at a ringed row to see its listing.</source>
        <translation>Наведіть на обведений рядок, щоб побачити оголошення.</translation>
    </message>
    <message>
        <source>Row %1 (%2 UAH):</source>
        <translation>Рядок %1 (%2 грн):</translation>
    </message>
</context>
<context>
    <name>plab::WeightTopic</name>
    <message>
        <source>Training from every start…</source>
        <translation>Навчання з кожного старту…</translation>
    </message>
    <message>
        <source>Every point here is a whole line</source>
        <translation>Кожна точка тут — ціла межа</translation>
    </message>
    <message>
        <source>Its colour tells how training goes from that start. Click one to try it.</source>
        <translation>Колір показує, як іде навчання з цього старту. Клацніть, щоб спробувати.</translation>
    </message>
    <message>
        <source>Start b = %1, η = %2, epoch limit %3</source>
        <translation>Старт b = %1, η = %2, ліміт епох %3</translation>
    </message>
    <message>
        <source>Starts that converge: %1 of %2</source>
        <translation>Стартів, що збігаються: %1 з %2</translation>
    </message>
    <message>
        <source>The budget of %1 row visits was reached, so the map is coarser. A lower epoch limit makes it finer.</source>
        <translation>Бюджет відвідин рядків (%1) вичерпано, тож карта грубіша. Менший ліміт епох її уточнить.</translation>
    </message>
    <message>
        <source>The start. Play to see the path.</source>
        <translation>Старт. Натисніть «Пуск», щоб побачити шлях.</translation>
    </message>
    <message>
        <source>Corrections: %1 · rows wrong: %2</source>
        <translation>Виправлень: %1 · помилок: %2</translation>
    </message>
    <message>
        <source>These weights are off the map.</source>
        <translation>Ці ваги поза картою.</translation>
    </message>
    <message>
        <source>The path is long, so it skips corrections.</source>
        <translation>Шлях довгий, тож деякі виправлення пропущено.</translation>
    </message>
    <message>
        <source>Each correction is one stride: η·y·x.</source>
        <translation>Кожне виправлення зсуває ваги на η·y·x.</translation>
    </message>
    <message>
        <source>change of the start</source>
        <translation>зміна старту</translation>
    </message>
    <message>
        <source>The path follows the weights.</source>
        <translation>Шлях іде за вагами.</translation>
    </message>
</context>
<context>
    <name>plab::WhyPage</name>
    <message>
        <source>Will it stop?</source>
        <translation>Чи зупиниться?</translation>
    </message>
    <message>
        <source>Weight space</source>
        <translation>Простір ваг</translation>
    </message>
    <message>
        <source>Better features</source>
        <translation>Кращі ознаки</translation>
    </message>
</context>
<context>
    <name>plab::WorkStatus</name>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Stop this work and keep what is done</source>
        <translation>Зупинити й залишити зроблене</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Почати знову</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Поступ</translation>
    </message>
    <message>
        <source>Cancelled before the end</source>
        <translation>Скасовано до завершення</translation>
    </message>
</context>
</TS>
