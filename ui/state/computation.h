#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include "ui/state/job.h"
#include "ui/watched.h"

namespace plab {

/// The answer to one question that is expected to be asked soon. Any thread may use it.
template <class Question, class Answer>
class Prepared {
public:
    std::optional<Answer> answerTo(const Question& question) const {
        const std::scoped_lock lock(mutex_);
        return kept_ && kept_->first == question ? std::optional(kept_->second) : std::nullopt;
    }

    /// Keeps what `work` returns, in place of any other question's answer.
    template <class Work>
    Answer prepare(const Question& question, Work work) {
        if (const std::optional<Answer> known = answerTo(question)) return *known;
        Answer answer = work();
        const std::scoped_lock lock(mutex_);
        kept_.emplace(question, answer);
        return answer;
    }

private:
    mutable std::mutex mutex_;
    std::optional<std::pair<Question, Answer>> kept_;
};

/// The part of a Computation that does not depend on its question and answer.
class AnyComputation : public Watched {
public:
    Job& job() { return job_; }
    bool busy() const { return job_.busy(); }
    bool cancelled() const { return cancelled_; }
    /// Why the newest question has no answer; empty if nothing went wrong.
    const QString& fault() const { return fault_; }

    /// Stops the running job. Asking the same question does not start it again, until `suspend`
    /// has been called.
    void cancel() {
        if (!busy()) return;
        cancelled_ = true;
        job_.cancel();
        dropStaleAnswer();
        emit changed();
    }
    /// Stops the running job, and lets the next `ask` start it again. A finished answer is kept.
    void suspend() {
        if (busy() || cancelled_) asked_ = false;
        cancelled_ = false;
        job_.cancel();
    }

protected:
    AnyComputation() {
        connect(&job_, &Job::failed, this, [this](const QString& message) {
            fault_ = message;
            dropStaleAnswer();
            emit changed();
        });
    }

    bool asked() const { return asked_; }
    void begin() {
        asked_ = true;
        cancelled_ = false;
        fault_.clear();
    }
    virtual void dropStaleAnswer() = 0;

private:
    Job job_;
    QString fault_;
    bool asked_ = false;
    bool cancelled_ = false;
};

/// The answer to a slow question, worked out on a Job. The last answer stays until the next one
/// arrives, so an answer should carry the data that it is about.
template <class Question, class Answer>
class Computation : public AnyComputation {
public:
    using Work = std::function<Answer(const Question&, const Progress&, const Publish<Answer>&)>;

    explicit Computation(Work work) : work_(std::move(work)) {}
    /// For work that has no partial answers.
    explicit Computation(Answer (*work)(const Question&, const Progress&))
        : work_([work](const Question& question, const Progress& progress, const auto&) {
              return work(question, progress);
          }) {}

    /// Asking the same again costs nothing.
    void ask(const Question& question) {
        if (asked() && question == question_) return;
        begin();
        question_ = question;
        stale_ = true;
        const auto work = [work = work_, question, ready = prepared_->answerTo(question)](
                              const Progress& progress, const Publish<Answer>& publish) {
            return ready ? *ready : work(question, progress, publish);
        };
        job().template start<Answer>(work, [this](Answer answer) {
            answer_ = std::move(answer);
            stale_ = false;
            emit changed();
        });
    }
    /// A function that a worker can call with a question. It returns the answer, and keeps it, so
    /// that asking that question later is quick.
    auto preparer() const {
        return [work = work_, prepared = prepared_](const Question& question,
                                                    const Progress& progress) {
            return prepared->prepare(
                question, [&] { return work(question, progress, [](const Answer&) {}); });
        };
    }
    const std::optional<Answer>& answer() const { return answer_; }

private:
    void dropStaleAnswer() override {
        if (stale_) answer_.reset();
    }

    Work work_;
    std::shared_ptr<Prepared<Question, Answer>> prepared_ =
        std::make_shared<Prepared<Question, Answer>>();
    Question question_{};
    std::optional<Answer> answer_;
    bool stale_ = false;
};

}  // namespace plab
