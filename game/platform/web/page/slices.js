/**
 * Runs slow work a slice at a time, where the browser can pause WebAssembly (JavaScript Promise Integration).
 * Where it cannot, the work runs to its end after the next frame.
 */
const slices = {
    mainStack: 0,

    /** What threads.cpp calls as pauseWork(). */
    pauseImport() {
        if (!WebAssembly.Suspending) return () => {};
        return new WebAssembly.Suspending(async () => {
            const own = Module.stackSave();
            Module.stackRestore(slices.mainStack);
            await new Promise((resume) => setTimeout(resume));
            Module.stackRestore(own);
        });
    },

    /**
     * @param {number} entry A function's place in the table.
     * @param {number} job
     * @param {number} stack The top of the job's own stack.
     */
    start(entry, job, stack) {
        const run = Module.wasmTable.get(entry);
        const begin = async () => {
            slices.mainStack = Module.stackSave();
            Module.stackRestore(stack);
            await (WebAssembly.Suspending ? WebAssembly.promising(run) : run)(job);
            Module.stackRestore(slices.mainStack);
            Module.endJob(job);
            loop.wake();
        };
        setTimeout(begin, WebAssembly.Suspending ? 0 : 20);
    },
};
