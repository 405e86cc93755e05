#include "ui/pages/data/data_page.h"

#include "ui/pages/data/editing_plane.h"
#include "ui/pages/data/generator_panel.h"
#include "ui/pages/data/names_panel.h"
#include "ui/pages/data/picture_gallery.h"
#include "ui/pages/data/ratio_chart.h"
#include "ui/pages/data/raw_table.h"
#include "ui/pages/data/row_actions.h"
#include "ui/pages/data/row_table.h"
#include "ui/panels/data_panel.h"
#include "ui/panels/needs_plane.h"
#include "ui/panels/plane_card.h"
#include "ui/panels/run_cards.h"
#include "ui/panels/run_content.h"
#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/text/listing_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

/// The rows that were trained on, and the line where that run ends.
PlaneContent outcomeContent(const Training& training) {
    const Run& run = training.run();
    const DataPtr& rows = run.problem().experiment().data;
    if (run.epochs() == 0 || run.stop() == Stop::Withheld) return {.data = rows};
    PlaneContent content =
        restingContent(run.problem(), scoreNeuron(run.problem(), run.finalJudge().scaled()));
    content.testRows = nullptr;
    content.isTestRowWrong = nullptr;
    // Rows that are held back, or that a map leaves out, stay on this page, where they can be
    // edited.
    if (std::exchange(content.data, rows) != rows) {
        content.isWrong = nullptr;
        content.onlyAnswer.reset();
    }
    return content;
}

}  // namespace

DataPage::DataPage(DataEditor& editor) : editor_(editor) {
    Training& training = editor.training();
    QWidget* rowTable = table();
    QWidget* views = mainViews();
    QVBoxLayout* words = vbox({RunCards::outcome(training), rowTable, listing(), nullptr});
    words->setStretch(1, 1);
    layOutPage(
        this,
        scrollingCard({new DataPanel(training), sources(), new GeneratorPanel(editor), names()}),
        views, boxed(words), nullptr);
    // With no plane and no pictures to show, the table takes the middle of the page.
    refreshOn(this, {editor_}, [=, this] {
        const bool inMiddle = editor_.rows().features() != 2 && editor_.rows().pictureWidth() == 0;
        QBoxLayout* column = inMiddle ? static_cast<QBoxLayout*>(views->layout()) : words;
        if (column->indexOf(rowTable) < 0) column->insertWidget(inMiddle ? 0 : 1, rowTable, 1);
        words->setStretch(words->count() - 1, inMiddle ? 1 : 0);
    });
}

QWidget* DataPage::names() {
    QWidget* fold = folded("dataNames", tr("Names and picture size"),
                           [this] { return new NamesPanel(editor_); });
    // Listings and gates have names of their own.
    refreshOn(fold, {{editor_, &DataEditor::rowsReplaced}},
              [this, fold] { setShown(*fold, editor_.rows().names().subject == Subject::Table); });
    return fold;
}

QWidget* DataPage::mainViews() {
    QWidget* planeCard = plane();
    QWidget* holder = boxed(vbox({planeCard}));
    // Each of the other views is made when it is first needed.
    const auto showIf = [holder](bool shown, const char* name, int stretch,
                                 const std::function<QWidget*()>& make) {
        auto* view = holder->findChild<QWidget*>(name, Qt::FindDirectChildrenOnly);
        if (shown && !view) {
            view = boxed(vbox({make()}));
            view->setObjectName(name);
            static_cast<QBoxLayout*>(holder->layout())
                ->insertWidget(stretch > 0 ? 0 : -1, view, stretch);
        }
        if (view) view->setVisible(shown);
    };
    refreshOn(this, {editor_}, [=, this] {
        const Dataset& rows = editor_.rows();
        const bool pictures = rows.pictureWidth() > 0;
        planeCard->setVisible(rows.features() == 2 && shownTab() == ListingsTab::Rows);
        showIf(pictures, "galleryView", 1,
               [this] { return new Card({new PictureGallery(editor_)}); });
        showIf(rows.features() != 2 && !(pictures && isPartHidden(PagePart::Details)),
               "needsPlaneView", 0, [this] { return new NeedsPlaneCard(editor_.training()); });
        showIf(shownTab() == ListingsTab::RawTable, "rawView", 1,
               [] { return new Card({scrolling(new RawTable)}); });
        showIf(shownTab() == ListingsTab::PriceRatios, "ratioView", 1,
               [] { return new Card({new RatioChart}); });
        if (shownTab() == ListingsTab::PriceRatios)
            holder->findChild<RatioChart*>()->setRows(editor_.training().experiment().data);
    });
    return holder;
}

ListingsTab DataPage::shownTab() const {
    return offersCleaning() ? editor_.value().tab : ListingsTab::Rows;
}

QWidget* DataPage::sources() {
    QPushButton* columns = button(
        "chooseColumns", tr("Choose columns…"), tr("Change the features, the label or the classes"),
        [this] { emit editor_.training().workspace().columnsWanted(false); });
    refreshOn(this, {editor_}, [this, columns] {
        setShown(*columns,
                 editor_.rows().names().subject == Subject::Table && editor_.rows().size() > 0);
    });
    return boxed(vbox(
        {boxed(hbox({button("openTable", tr("Open…"), tr("Open a table or a workbook"),
                            [this] { emit editor_.openWanted(); }),
                     button("pasteTable", tr("Paste"), tr("Paste cells copied from a spreadsheet"),
                            [this] { emit editor_.pasteWanted(); })})),
         boxed(
             hbox({button("emptyPlane", tr("Empty plane"), tr("Start with no rows, and draw them"),
                          [this] { editor_.startEmpty(); }),
                   button("exportTable", tr("Export…"), tr("Save the rows as CSV"),
                          [this] { emit editor_.exportWanted(); })})),
         columns}));
}

QWidget* DataPage::plane() {
    auto* view = new EditingPlane(editor_);
    auto* card = new PlaneCard(view);
    auto* tools = new Segments("tool", {tr("Select"), tr("Add ▲"), tr("Add ●")},
                               {tr("Select and move rows"), tr("A click adds a row of class +1"),
                                tr("A click adds a row of class −1")});
    connect(tools, &Segments::chosen, this, [this](int index) {
        editor_.look([&](DataChoices& made) { made.tool = Tool{index}; });
    });
    // Always two lines high, so that a change of hint never moves the plane under the pointer.
    auto* help = new ProseView("dataHint", 2.8);
    QHBoxLayout* bar = hbox({tools, stretched(help)});
    whenThemed(card, [bar] {
        bar->setSpacing(em(0.8));
        bar->setContentsMargins(0, em(0.4), 0, 0);
    });
    card->body().addWidget(markPart(PagePart::Controls, boxed(bar)));

    const auto refresh = [this, view, card, tools, help] {
        tools->setCurrent(static_cast<int>(editor_.value().tool));
        help->setProse({{{muted(hint())}}});
        if (editor_.rows().features() != 2) return;
        // Until the new run arrives, the last one may be of data that has no plane.
        PlaneContent content = editor_.training().hasPlane()
                                   ? outcomeContent(editor_.training())
                                   : PlaneContent{.data = editor_.training().experiment().data};
        content.underlay = std::bind_front(&EditingPlane::paintSelection, view);
        card->setContent(std::move(content));
    };
    refreshOn(this, {editor_, {editor_.training(), &Training::runChanged}}, refresh);
    return card;
}

QString DataPage::hint() const {
    if (editor_.value().tool == Tool::Select)
        return tr("Drag a point, or a box round several. The right button pans.");
    const int label = editor_.value().tool == Tool::AddPositive ? 1 : -1;
    return tr("Click to add: %1. Drag a point to move it.")
        .arg(DataWords(editor_.rows()).className(label));
}

bool DataPage::offersCleaning() const {
    return !editor_.rows().columns().listings.empty() && editor_.rows().features() == 2;
}

QWidget* DataPage::table() {
    auto* tabs = new Segments("dataView", {tr("Rows"), tr("Raw table"), tr("Price ratios")});
    connect(tabs, &Segments::chosen, this, [this](int index) {
        editor_.look([&](DataChoices& made) { made.tab = static_cast<ListingsTab>(index); });
    });
    QWidget* tabBar = boxed(hbox({markPart(PagePart::Controls, tabs), nullptr}));
    auto* cleaning = (new ProseView("cleaning"))->filling();
    QWidget* story = boxed(vbox({cleaning}));
    auto* rowTable = new RowTable(editor_);
    QWidget* rows = boxed(vbox({markPart(PagePart::Controls, rowButtons(*rowTable)), rowTable}));
    auto* card = new Card({tabBar, rows, story});
    whenThemed(this, [cleaning] { cleaning->setProse(ListingWords::cleaning()); });
    refreshOn(this, {editor_}, [this, tabs, tabBar, rows, story] {
        const bool told = shownTab() == ListingsTab::RawTable;
        tabBar->setVisible(offersCleaning());
        tabs->setCurrent(static_cast<int>(shownTab()));
        rows->setVisible(!told);
        story->setVisible(told);
    });
    return card;
}

QWidget* DataPage::rowButtons(RowTable& rowTable) {
    auto* commands = new RowActions(editor_, this);
    addActions(commands->all());
    connect(commands, &RowActions::rowAdded, &rowTable, &RowTable::startTyping);
    return boxed(
        hbox({actionButton(commands->add, "+"), nullptr, actionButton(commands->relabel, "▲ ⇄ ●"),
              actionButton(commands->earlier, "↑"), actionButton(commands->later, "↓"),
              actionButton(commands->remove, tr("Delete"))}));
}

QWidget* DataPage::listing() {
    auto* view = new ProseView("selection");
    refreshOn(this, {editor_}, [this, view] {
        const Dataset& rows = editor_.rows();
        const std::vector<Count>& selection = editor_.selection();
        const Listing* chosen = selection.size() == 1 ? listingOf(rows, selection[0]) : nullptr;
        if (chosen)
            return view->setProse(DataWords(rows).rowDetails(selection[0]).first(1) +
                                  ListingWords::referencePrice(*chosen));
        const QString text =
            !selection.empty() ? tr("Rows selected: %1").arg(countText(std::ssize(selection)))
            : shownTab() == ListingsTab::RawTable ? tr("These are the first rows of the raw table.")
            : offersCleaning() ? tr("Select a listing to see how its reference price is made up.")
                               : tr("Double-click a cell to change it. A new row number moves the "
                                    "row to that place.");
        view->setProse({asDetail({{muted(text)}})});
    });
    return new Card({view});
}

}  // namespace plab
