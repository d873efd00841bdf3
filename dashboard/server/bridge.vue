<template>
  <div></div>
</template>

<script>
// The one widget that Solara draws. It starts the page in dashboard/web, and carries its requests and their answers.
module.exports = {
  async created() {
    const { start } = await import(`${this.root}/main.js`);
    // Vue keeps the name `components` for itself, so the server calls that `paths`.
    const given = { components: this.paths, opening: this.opening, send: this.transmit };
    // The page uses the copy of Vue that Solara has loaded.
    this.started = await start(this.$options._base, given);
  },
  beforeDestroy() {
    this.started?.app.$el.remove();
    this.started?.app.$destroy();
  },
  methods: {
    transmit(message) {
      try {
        this.request(message);
      } catch (error) {
        // These are Jupyter's words for a closed connection. To the page, that is a request that gets no answer.
        if (!["Cannot send", "Kernel is dead"].includes(error.message)) throw error;
      }
    },
    // The server's message "receive" calls this.
    jupyter_receive(route, number, answer) {
      this.started.requests.receive(route, number, answer);
    },
  },
};
</script>
