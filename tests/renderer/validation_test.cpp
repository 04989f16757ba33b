#include "renderer/gpu/gpu.h"
#include "tests/support/testing.h"

using namespace imprint;

namespace {

/// The other suites rely on the layer's silence; this shows that it is listening.
class ValidationTest : public QObject {
    Q_OBJECT

private slots:
    void aMissingBarrierIsReported()
    {
        const HeadlessDevice headless;
        Gpu gpu(headless.device());
        const Buffer buffer(headless.device(), 16, {});
        const std::array<float, 4> values{};
        gpu.upload(buffer, std::span<const float>(values));
        QCOMPARE(Instance::validationMessageCount(), 0);
        gpu.upload(buffer, std::span<const float>(values));
        gpu.finish();
        QVERIFY(Instance::validationMessageCount() > 0);
    }
};

const bool added = testing::addSuite<ValidationTest>(__FILE__);

} // namespace

#include "validation_test.moc"
