#pragma once

#include "app/shell/main_window.h"
#include "app/shell/theme.h"
#include "renderer/simulation/ground_capture.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

#include <QtWidgets>

namespace imprint::testing {

constexpr int patience = 60'000; // ms; a software device under the validation layer is slow

/// The real window, and ways to drive it through its actions, dialogs, widgets and pointer.
class EditorRig {
protected:
    EditorRig()
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        applyTheme();
    }

    void openEditor()
    {
        m_workspace = std::make_unique<Workspace>(m_scratch / "user");
        m_window = std::make_unique<MainWindow>(m_vulkan, *m_workspace);
        m_window->resize(1100, 640);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void closeEditor()
    {
        m_window.reset();
        m_workspace.reset();
        QCOMPARE(Instance::validationMessageCount(), 0);
    }

    const Project& project() { return m_workspace->document().project(); }
    Transport& transport() { return m_workspace->transport(); }
    ViewportWindow& viewport() { return m_window->viewport(); }
    QPoint middle() { return {viewport().width() / 2, viewport().height() / 2}; }
    void trigger(const char* action) { m_window->findChild<QAction*>(action)->trigger(); }

    void settle()
    {
        QTRY_VERIFY_WITH_TIMEOUT(!m_workspace->jobs().isBusy() && viewport().isSettled(), patience);
    }

    /// Calls `answer` on the next modal dialog.
    static void onDialog(const std::function<void(QWidget&)>& answer)
    {
        QTimer::singleShot(20, [answer] {
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                answer(*dialog);
            } else {
                onDialog(answer);
            }
        });
    }

    /// For a file dialog or the export dialog.
    static void typeIntoDialog(const Path& path, const std::function<void()>& then = {})
    {
        onDialog([path, then](QWidget& dialog) {
            auto* line = dialog.findChild<QLineEdit*>();
            line->setText(toQString(path));
            QTest::keyClick(line, Qt::Key_Return);
            if (then) {
                then();
            }
        });
    }

    static void clickInDialog(const QString& text)
    {
        onDialog([text](QWidget& dialog) {
            for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
                if (button->text().contains(text)) {
                    QTRY_VERIFY_WITH_TIMEOUT(button->isEnabled(), patience);
                    button->click();
                }
            }
        });
    }

    void drag(Qt::MouseButton button, QPoint from, QPoint to)
    {
        QTest::mousePress(&viewport(), button, {}, from);
        for (int step = 1; step <= 8; ++step) {
            QTest::mouseMove(&viewport(), from + (to - from) * step / 8);
        }
        QTest::mouseRelease(&viewport(), button, {}, to);
    }

    template <class Widget>
    Widget* partOf(const char* key)
    {
        return m_window->findChild<QWidget*>(key)->findChild<Widget*>();
    }

    void type(const char* key, const QString& text)
    {
        auto* line = partOf<QLineEdit>(key);
        line->selectAll();
        QTest::keyClicks(line, text);
        QTest::keyClick(line, Qt::Key_Return);
    }

    QImage onScreen()
    {
        return viewport()
            .screen()
            ->grabWindow(viewport().winId())
            .toImage()
            .convertToFormat(QImage::Format_RGB32);
    }

    double deepestPrint(std::size_t pane = 0)
    {
        LivePreview& preview = *viewport().preview();
        const CaptureWindow window{planar(viewport().camera().target), 0.01, 600};
        return -std::ranges::min(
            GroundCapture(preview.gpu(), preview.pane(pane).simulation().ground()).read(window).values());
    }

    void openFlatAndStamp()
    {
        m_workspace->openFlat(dvec2(40));
        settle();
        type("ground.half_life", "0");
        viewport().setCamera({.pitch = 50, .distance = 4});
        drag(Qt::LeftButton, middle() + QPoint(0, 100), middle() - QPoint(0, 100));
        playPastTheLastContact();
    }

    void playPastTheLastContact()
    {
        QTRY_VERIFY_WITH_TIMEOUT(
            transport().time() > viewport().preview()->pane().simulation().cast().end() + 0.1, patience);
        settle();
    }

    void choose(const char* comboBox, const QString& text)
    {
        auto* box = m_window->findChild<QComboBox*>(comboBox);
        box = box ? box : partOf<QComboBox>(comboBox);
        box->setCurrentText(text);
        emit box->activated(box->currentIndex());
        emit box->textActivated(text);
    }

    Scratch m_scratch;
    Path m_mesh = m_scratch.write("hills.obj", objFrom(100, 41, hills, true));
    WindowVulkan m_vulkan;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace imprint::testing
