<template>
  <div></div>
</template>

<script>
// The one widget that Solara draws. It starts the page in dashboard/web, and carries its requests and their answers.
module.exports = {
  async created() {
    const { start } = await import(`${this.root}/main.js`);
    const { paths: components, opening, request } = this;
    const send = (/** @type {string} */ message) => {
      try {
        request(message);
      } catch (error) {
        // Jupyter's words for a closed connection. The page meets that as it does any request that gets no answer.
        if (!["Cannot send", "Kernel is dead"].includes(error.message)) throw error;
      }
    };
    this.started = await start(this.$options._base, { components, opening, send });
  },
  beforeDestroy() {
    this.started?.app.$el.remove();
    this.started?.app.$destroy();
  },
  methods: {
    jupyter_receive(route, number, answer) {
      this.started.requests.receive(route, number, answer);
    },
  },
};
</script>
