#include "model/brush/brush_file.h"
#include "tests/support/editor_rig.h"

using namespace imprint;
using namespace imprint::testing;

namespace {

/// The Brushes workspace.
class DesignerTest : public QObject, EditorRig {
    Q_OBJECT

    BrushSession& session() { return m_window->designer()->session(); }
    BrushCanvas* canvas() { return m_window->findChild<BrushCanvas*>(); }
    QPoint onCanvas(dvec2 point) { return canvas()->view().toScreen(point).toPoint(); }

    void settleDesigner()
    {
        QTRY_VERIFY_WITH_TIMEOUT(!m_workspace->jobs().isBusy() && session().isUpToDate() &&
                                     m_window->designer()->patch().isSettled(),
                                 patience);
    }

    void dragOnCanvas(QPoint from, QPoint to)
    {
        QTest::mousePress(canvas(), Qt::LeftButton, {}, from);
        QTest::mouseMove(canvas(), (from + to) / 2);
        QTest::mouseMove(canvas(), to);
        QTest::mouseRelease(canvas(), Qt::LeftButton, {}, to);
        settleDesigner();
    }

    void pickFromLibrary(const QString& search)
    {
        m_window->findChild<QLineEdit*>("brushSearch")->setText(search);
        auto* list = m_window->findChild<QListView*>("brushLibrary");
        QTRY_COMPARE(list->model()->rowCount(), 1);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(0, 0)).center());
        settleDesigner();
    }

    /// How deep the test patch is at a point on the brush.
    double patchDepth(dvec2 at)
    {
        LivePreview& preview = *m_window->designer()->patch().preview();
        return -GroundCapture(preview.gpu(), preview.pane().simulation().ground())
                    .read({{at.x, -at.y}, 0.002, 1})(0, 0);
    }

private slots:
    void init()
    {
        openEditor();
        trigger("brushes");
        settleDesigner();
    }

    void cleanup() { closeEditor(); }

    void theLibraryAndTheSlidersReachThePatch()
    {
        pickFromLibrary("person's foot");
        QVERIFY(patchDepth({-0.03, 0.12}) > 0.015);
        choose("brush.side", "left");
        settleDesigner();
        QVERIFY(patchDepth({0.03, 0.12}) > 0.015 && patchDepth({-0.03, 0.12}) <= 0);

        type("patch.game_texel", "0.05");
        settleDesigner();
        QCOMPARE(session().drawing().picture.height(), 8);
        CHECK_NEAR(patchDepth({0.03, 0.12}), patchDepth({0.013, 0.12}), 0.004); // the toes have run together
        QVERIFY(patchDepth({-0.03, 0.12}) > 0.001);

        pickFromLibrary("tractor");
        QVERIFY(project().brushes.size() == 1 && project().brushes[0].side == BrushDesign::WhichSide::Left);
        type("tire.size", "nonsense");
        QCOMPARE(project().brush.base.tire.size, "480/80R42");
    }

    void handlesAndTouchUpsAreStepsOfTheHistory()
    {
        trigger("add_box");
        settleDesigner();
        dragOnCanvas(onCanvas({0, 0}), onCanvas({0.02, 0.08}));
        const StackedShape moved = project().brush.stack.at(0);
        QVERIFY(glm::distance(dvec2(moved.x, moved.y), {0.02, 0.08}) < 0.002);
        const dvec2 centre(moved.x, moved.y);
        const double half = 0.05 * moved.scale;
        dragOnCanvas(onCanvas(centre + half), onCanvas(centre + half / 2));
        CHECK_NEAR(project().brush.stack[0].scale, moved.scale / 2, 0.02);
        dragOnCanvas(onCanvas(centre + dvec2(0, half / 2)) - QPoint(0, 24),
                     onCanvas(centre + dvec2(0.04, 0)));
        CHECK_NEAR(project().brush.stack[0].angle, 90, 3);

        const double before = patchDepth({0, -0.112});
        m_window->findChild<QToolButton*>("touchUp")->click();
        auto* mode = m_window->designer()->findChild<QWidget*>("mode")->findChild<QComboBox*>();
        emit mode->textActivated("erase");
        dragOnCanvas(onCanvas({0, -0.13}), onCanvas({0, -0.09}));
        QVERIFY(project().brush.touchUps.size() == 1 && before > 0 && patchDepth({0, -0.112}) <= 0);
        for (int step = 0; step < 5; ++step) {
            trigger("undo");
        }
        QVERIFY(project().brush == BrushDesign() && !m_workspace->document().history().undoLabel());
    }

    void aBakeCanBeKeptExportedAndUsed()
    {
        typeIntoDialog(m_mesh);
        m_window->findChild<QPushButton*>("importBrush")->click();
        settleDesigner();
        type("mesh.foot", "9");
        settleDesigner();
        CHECK_CONTAINS(session().drawing().error, "mesh.foot is 9");
        trigger("undo");

        trigger("keepForUser");
        QTRY_VERIFY(m_workspace->shelf().entry(0).origin == BrushShelf::Origin::User);
        QVERIFY(loadBrush(m_scratch / "user/brushes/hills.imbrush").base.mesh.mesh);
        onDialog([this](QWidget& dialog) {
            typeIntoDialog(m_scratch / "out.exr");
            static_cast<QDialog&>(dialog).accept();
        });
        m_window->findChild<QPushButton*>("exportBrush")->click();
        QTRY_VERIFY(std::filesystem::exists(m_scratch / "out_normal.png"));

        trigger("stamp");
        QVERIFY(m_window->page() == Page::Ground && m_window->findChild<QDockWidget*>("ground")->isVisible());
        openFlatAndStamp();
        m_workspace->importBrush(m_scratch / "out.exr");
        QTRY_VERIFY(m_window->page() == Page::Brushes && project().brush.name == "out");
    }
};

const bool added = addSuite<DesignerTest>(__FILE__, true);

} // namespace

#include "designer_test.moc"
